import { Box, Flex, chakra } from '@tern/shared/ui';
import type { ReactElement, ReactNode } from 'react';

export const Rows = chakra('ul', { base: { layerStyle: 'card' } });

export const RowTitle = chakra('p', { base: { fontWeight: 700 } });
export const RowNote = chakra('p', { base: { textStyle: 'caption', color: 'muted' } });

/** A state in a word, after a dot of its color. */
export function Status({ color, children }: { color: string; children: string }): ReactElement {
  return (
    <Flex alignItems="center" gap={2} textStyle="label" whiteSpace="nowrap">
      <Box boxSize={2.5} flexShrink={0} borderRadius="full" bg={color} />
      {children}
    </Flex>
  );
}

export interface RowProps {
  status?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

/** On a phone the status and the actions go beneath the text. */
export function Row({ status, actions, children }: RowProps): ReactElement {
  return (
    <Flex
      as="li"
      alignItems="center"
      flexWrap={{ base: 'wrap', md: 'nowrap' }}
      columnGap={4}
      rowGap={2}
      px={{ base: 4, md: 5 }}
      py={3}
      _notFirst={{ borderTop: 'divider' }}
    >
      <Box flex="1 1 100%" minW={0} overflowWrap="anywhere">
        {children}
      </Box>
      {status && <Box flex={{ base: '1 0 auto', md: '0 0 130px' }}>{status}</Box>}
      {actions !== undefined && (
        <Flex flex={{ md: '0 0 260px' }} ml="auto" justifyContent="flex-end" gap={2}>
          {actions}
        </Flex>
      )}
    </Flex>
  );
}
