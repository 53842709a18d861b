import { Box, VisuallyHidden, chakra, type SystemStyleObject } from '@tern/shared/ui';
import type { ReactElement, ReactNode } from 'react';

const TABLE: SystemStyleObject = {
  '& :is(th, td)': { px: 2.5, py: 1, textAlign: 'left', fontWeight: 500 },
  '& tr > :first-of-type:first-child': { pl: 5 },
  '& thead th': {
    h: 10,
    textStyle: 'caption',
    fontWeight: 700,
    color: 'muted',
    whiteSpace: 'nowrap',
  },
  '& tbody > tr': { h: '56px', borderTop: 'divider', _hover: { bg: 'tint/60' } },
};

export interface RowTableProps {
  label: string;
  /** The header cells, but for that of the last column, which holds each row's actions. */
  headers: ReactNode;
  children: ReactNode;
}

export function RowTable({ label, headers, children }: RowTableProps): ReactElement {
  return (
    <Box layerStyle="card" position="relative" overflowX="auto">
      <chakra.table
        aria-label={label}
        w="full"
        textStyle="small"
        fontVariantNumeric="tabular-nums"
        css={TABLE}
      >
        <thead>
          <tr>
            {headers}
            <th scope="col">
              <VisuallyHidden>Actions</VisuallyHidden>
            </th>
          </tr>
        </thead>

        <tbody>{children}</tbody>
      </chakra.table>
    </Box>
  );
}

export function IdCell({ id }: { id: string }): ReactElement {
  return (
    <td>
      <Box color="muted" fontWeight={600} w="max-content" maxW="150px" overflowWrap="anywhere">
        {id}
      </Box>
    </td>
  );
}
