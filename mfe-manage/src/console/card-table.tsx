import { Box, chakra } from '@tern/shared/ui';
import type { ReactElement, ReactNode } from 'react';

/** For a cell that needs a table of this width. A tablet's, or one beside other cards, is narrow too. */
export function fromWidth(widthPx: number): Record<string, { display: 'none' }> {
  return { [`@container (width < ${widthPx}px)`]: { display: 'none' } };
}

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
    <Box mx={{ base: -4, md: -5 }} mb={-3} containerType="inline-size">
      <chakra.table aria-label={label} w="full" textStyle="small" css={CELLS}>
        {children}
      </chakra.table>
    </Box>
  );
}
