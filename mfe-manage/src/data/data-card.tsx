import { Box, Stack, Text, chakra } from '@tern/shared/ui';
import { useId, type ReactElement, type ReactNode, type Ref } from 'react';

export interface DataCardProps {
  title: string;
  caption: ReactNode;
  /** The heading can take the focus when what had it is gone. */
  headingRef?: Ref<HTMLHeadingElement>;
  children: ReactNode;
}

export function DataCard({ title, caption, headingRef, children }: DataCardProps): ReactElement {
  const id = useId();

  return (
    <Stack
      as="section"
      aria-labelledby={id}
      layerStyle="card"
      gap={4}
      p={{ base: 4, md: 5 }}
      minW={0}
    >
      <Box>
        <chakra.h2 id={id} ref={headingRef} tabIndex={-1} textStyle="cardTitle" outline="none">
          {title}
        </chakra.h2>
        <Text textStyle="caption" color="muted" mt={0.5}>
          {caption}
        </Text>
      </Box>
      {children}
    </Stack>
  );
}
