import { links } from '@tern/shared/domain';
import { RouterLink } from '@tern/shared/runtime';
import { Button, chakra } from '@tern/shared/ui';
import { ArrowDown, ArrowRight, ArrowUp, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { RowTable, TableRow } from '../platform-rows/row-table';
import { Nickname } from './nickname';
import { COLUMNS, factsOf, type Column, type Row, type Sort } from './rows';

interface Sorting {
  sort: Sort;
  onSort: (sort: Sort) => void;
}

function SortHeader({ column, sort, onSort }: Sorting & { column: Column }): ReactElement {
  const direction = sort.column === column ? sort.direction : undefined;
  const Arrow = direction === 'descending' ? ArrowDown : ArrowUp;

  return (
    <chakra.th scope="col" aria-sort={direction}>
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
        <TableRow
          key={row.favorite.obs_dataset_favorite_id}
          facts={factsOf(row)}
          name={<Nickname row={row} />}
        >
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
        </TableRow>
      ))}
    </RowTable>
  );
}
