import { links } from '@tern/shared/domain';
import { StatusBadge } from '@tern/shared/platform';
import { RouterLink } from '@tern/shared/runtime';
import { Button, Flex, chakra } from '@tern/shared/ui';
import { ArrowDown, ArrowRight, ArrowUp, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { IdCell, RowTable } from '../platform-rows/row-table';
import { Nickname } from './nickname';
import { DateSaved, Location } from './row-parts';
import { COLUMNS, type Column, type Row, type Sort } from './rows';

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
    <RowTable
      label="Favorites"
      headers={(Object.keys(COLUMNS) as Column[]).map((column) => (
        <SortHeader key={column} column={column} {...sorting} />
      ))}
    >
      {rows.map((row) => (
        <tr key={row.favorite.obs_dataset_favorite_id}>
          <IdCell id={row.platform.org_platform_id} />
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
    </RowTable>
  );
}
