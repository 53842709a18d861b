import { Box, Flex, Stack, Text, chakra, type HTMLChakraProps } from '@tern/shared/ui';
import type { ReactElement, ReactNode } from 'react';

export interface CardProps extends Omit<HTMLChakraProps<'div'>, 'title'> {
  title: string;
  hint?: ReactNode;
  /** Stands across from the title. */
  aside?: ReactNode;
}

export function Card({ title, hint, aside, children, ...rest }: CardProps): ReactElement {
  return (
    <Stack as="section" aria-label={title} layerStyle="card" gap={3} p={4} minW={0} {...rest}>
      <Flex justifyContent="space-between" columnGap={4} rowGap={2} flexWrap="wrap">
        <Box minW={0}>
          <chakra.h2 textStyle="cardTitle">{title}</chakra.h2>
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
