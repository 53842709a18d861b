import { Box, Flex, Text, chakra } from '@tern/shared/ui';
import type { ReactElement, ReactNode } from 'react';

export interface SectionHeadProps {
  title: string;
  hint?: ReactNode;
  /** Controls, which stand across from the title. */
  children?: ReactNode;
}

export function SectionHead({ title, hint, children }: SectionHeadProps): ReactElement {
  return (
    <Flex alignItems="center" justifyContent="space-between" flexWrap="wrap" gap={3} mt={2}>
      <Box flex="1 1 320px" minW={0}>
        <chakra.h2 textStyle="section">{title}</chakra.h2>
        {hint && (
          <Text mt={0.5} textStyle="small" color="muted">
            {hint}
          </Text>
        )}
      </Box>
      {children && (
        <Flex flexWrap={{ base: 'wrap', md: 'nowrap' }} gap={2} w={{ base: 'full', md: 'auto' }}>
          {children}
        </Flex>
      )}
    </Flex>
  );
}
