import { links } from '@tern/shared/domain';
import { StatusBadge } from '@tern/shared/platform';
import { RouterLink } from '@tern/shared/runtime';
import { Box, Button, Flex, VisuallyHidden, chakra, type SystemStyleObject } from '@tern/shared/ui';
import { ArrowDown, ArrowRight, ArrowUp, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Nickname } from './nickname';
import { DateSaved, Location } from './row-parts';
import { COLUMNS, type Column, type Row, type Sort } from './rows';

const TABLE: SystemStyleObject = {
  '& :is(th, td)': { px: 2.5, py: 1, textAlign: 'left', fontWeight: 500 },
  '& tr > :first-of-type:first-child': { pl: 5 },
  '& thead th': { textStyle: 'caption', fontWeight: 700, color: 'muted' },
  '& tbody > tr': { h: '56px', borderTop: 'divider', _hover: { bg: 'tint/60' } },
};

interface Sorting {
  sort: Sort;
  onSort: (sort: Sort) => void;
}

function SortHeader({ column, sort, onSort }: Sorting & { column: Column }): ReactElement {
  const direction = sort.column === column ? sort.direction : undefined;
  const Arrow = direction === 'descending' ? ArrowDown : ArrowUp;

  return (
    <chakra.th scope="col" aria-sort={direction} w={column === 'name' ? '36%' : undefined}>
      <chakra.button
        type="button"
        display="flex"
        alignItems="center"
        gap={1}
        h={8}
        whiteSpace="nowrap"
        cursor="pointer"
        color={direction && 'ink'}
        onClick={() =>
          onSort({ column, direction: direction === 'ascending' ? 'descending' : 'ascending' })
        }
      >
        {COLUMNS[column].label}
        <Arrow size={14} visibility={direction ? 'visible' : 'hidden'} />
      </chakra.button>
    </chakra.th>
  );
}

export interface FavoriteTableProps extends Sorting {
  rows: readonly Row[];
  onRemove: (row: Row) => void;
}

export function FavoriteTable({ rows, onRemove, ...sorting }: FavoriteTableProps): ReactElement {
  return (
    <Box layerStyle="card" position="relative" overflowX="auto">
      <chakra.table
        aria-label="Favorites"
        w="full"
        textStyle="small"
        fontVariantNumeric="tabular-nums"
        css={TABLE}
      >
        <thead>
          <tr>
            {(Object.keys(COLUMNS) as Column[]).map((column) => (
              <SortHeader key={column} column={column} {...sorting} />
            ))}
            <th scope="col">
              <VisuallyHidden>Actions</VisuallyHidden>
            </th>
          </tr>
        </thead>

        <tbody>
          {rows.map((row) => (
            <tr key={row.favorite.obs_dataset_favorite_id}>
              <td>
                <Box
                  color="muted"
                  fontWeight={600}
                  w="max-content"
                  maxW="150px"
                  overflowWrap="anywhere"
                >
                  {row.platform.org_platform_id}
                </Box>
              </td>
              <th scope="row">
                <Nickname row={row} />
              </th>
              <td>
                <Location row={row} />
              </td>
              <td>
                <DateSaved row={row} />
              </td>
              <td>
                <Flex>
                  <StatusBadge status={row.status} />
                </Flex>
              </td>
              <td>
                <Flex justifyContent="flex-end" gap={1}>
                  <Button asChild variant="ghost" color="primary" px={3}>
                    <RouterLink
                      to={links.platform(row.platform.obs_dataset_id)}
                      aria-label={`Open ${row.name}`}
                    >
                      Open <ArrowRight size={16} />
                    </RouterLink>
                  </Button>
                  <Button
                    variant="ghost"
                    shape="icon"
                    color="muted"
                    aria-label={`Remove ${row.name}`}
                    title="Remove"
                    onClick={() => onRemove(row)}
                  >
                    <Trash2 size={18} />
                  </Button>
                </Flex>
              </td>
            </tr>
          ))}
        </tbody>
      </chakra.table>
    </Box>
  );
}
