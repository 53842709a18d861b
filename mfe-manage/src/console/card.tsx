import { Box, Flex, Stack, Text, chakra, type HTMLChakraProps } from '@tern/shared/ui';
import type { ReactElement, ReactNode, Ref } from 'react';

export interface CardProps extends Omit<HTMLChakraProps<'div'>, 'title'> {
  title: string;
  hint?: ReactNode;
  /** Stands across from the title. */
  aside?: ReactNode;
  /** The heading can take the focus when what had it is gone. */
  headingRef?: Ref<HTMLHeadingElement>;
}

export function Card(props: CardProps): ReactElement {
  const { title, hint, aside, headingRef, children, ...rest } = props;

  return (
    <Stack
      as="section"
      aria-label={title}
      layerStyle="card"
      gap={3}
      px={{ base: 4, md: 5 }}
      py={4}
      minW={0}
      {...rest}
    >
      <Flex justifyContent="space-between" columnGap={4} rowGap={2} flexWrap="wrap">
        <Box minW={0}>
          <chakra.h2
            ref={headingRef}
            tabIndex={headingRef ? -1 : undefined}
            outline="none"
            textStyle="cardTitle"
          >
            {title}
          </chakra.h2>
          {hint && (
            <Text mt={0.5} textStyle="caption" color="muted">
              {hint}
            </Text>
          )}
        </Box>
        {aside}
      </Flex>
      {children}
    </Stack>
  );
}
