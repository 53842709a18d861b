import { Stack, type HTMLChakraProps } from '@tern/shared/ui';
import type { ReactElement } from 'react';

/** Gives the pages under /profile one width. The shell pads them, except on a phone. */
export function ProfileFrame(props: HTMLChakraProps<'div'>): ReactElement {
  return <Stack gap={4} maxW="1040px" p={{ base: 4, md: 0 }} {...props} />;
}
