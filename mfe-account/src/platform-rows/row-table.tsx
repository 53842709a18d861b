import { StatusBadge } from '@tern/shared/platform';
import { Box, Flex, VisuallyHidden, chakra, type SystemStyleObject } from '@tern/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import { Location, RowDate, type RowFacts } from './row-facts';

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

export interface TableRowProps {
  facts: RowFacts;
  name: ReactNode;
  /** The row's actions. */
  children: ReactNode;
}

export function TableRow({ facts, name, children }: TableRowProps): ReactElement {
  return (
    <tr>
      <td>
        <Box color="muted" fontWeight={600} w="max-content" maxW="150px" overflowWrap="anywhere">
          {facts.id}
        </Box>
      </td>
      <chakra.th scope="row" w="36%" overflowWrap="anywhere">
        {name}
      </chakra.th>
      <td>
        <Location water={facts.water} />
      </td>
      <td>
        <RowDate isoDate={facts.isoDate} />
      </td>
      <td>
        <Flex>
          <StatusBadge status={facts.status} />
        </Flex>
      </td>
      <td>
        <Flex justifyContent="flex-end" gap={1}>
          {children}
        </Flex>
      </td>
    </tr>
  );
}
