import { Box, VisuallyHidden, type HTMLChakraProps } from '@tern/shared/ui';
import type { ReactElement } from 'react';

/** Holds the place of a value that is on its way. */
export function Placeholder(props: HTMLChakraProps<'div'>): ReactElement {
  return (
    <Box bg="paper" borderRadius="control" {...props}>
      <VisuallyHidden>Loading...</VisuallyHidden>
    </Box>
  );
}
