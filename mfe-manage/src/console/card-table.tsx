import { Box, chakra } from '@tern/shared/ui';
import type { ReactElement, ReactNode } from 'react';

/** For a cell that a phone has no room for. */
export const WIDE_ONLY = { display: { base: 'none', md: 'table-cell' } } as const;

const CELLS = {
  '& :is(th, td)': { pl: { base: 4, md: 5 }, py: 2, textAlign: 'left' },
  '& tr > :last-child': { pr: { base: 4, md: 5 } },
  '& [data-number]': { textAlign: 'right' },
  '& thead th': { pt: 0, textStyle: 'caption', fontWeight: 600, color: 'muted' },
  '& tbody tr': { borderTop: 'divider', h: 11 },
};

/** A table that ends a card, and runs to its edges. */
export function CardTable({
  label,
  children,
}: {
  label: string;
  children: ReactNode;
}): ReactElement {
  return (
    <Box mx={{ base: -4, md: -5 }} mb={-3}>
      <chakra.table aria-label={label} w="full" textStyle="small" css={CELLS}>
        {children}
      </chakra.table>
    </Box>
  );
}
