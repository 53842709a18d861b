import { LAND_COLOR } from '@tern/shared/scene';
import { Text, type HTMLChakraProps } from '@tern/shared/ui';
import type { ReactElement } from 'react';

/** The small print in a map's lower right corner. */
export function MapCredit(props: HTMLChakraProps<'p'>): ReactElement {
  return (
    <Text
      position="absolute"
      right={0}
      bottom={0}
      px={2}
      py={0.5}
      bg={`${LAND_COLOR}E6`}
      borderTopLeftRadius="6px"
      color="muted"
      textStyle="fine"
      _empty={{ display: 'none' }}
      {...props}
    />
  );
}
