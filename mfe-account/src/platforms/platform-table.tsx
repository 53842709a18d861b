import { RouterLink } from '@tern/shared/runtime';
import { Button, Text } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { RowTable, TableRow } from '../platform-rows/row-table';
import { Owner, actionsOf } from './row-parts';
import { factsOf, type Row } from './rows';

const COLUMNS = ['ID', 'Platform Name', 'Location', 'Date Created', 'Status'];

export function PlatformTable({ rows }: { rows: readonly Row[] }): ReactElement {
  return (
    <RowTable
      label="My Platforms"
      headers={COLUMNS.map((label) => (
        <th key={label} scope="col">
          {label}
        </th>
      ))}
    >
      {rows.map((row) => (
        <TableRow
          key={row.obs_dataset_id}
          facts={factsOf(row)}
          name={
            <>
              <Text fontSize="15px" fontWeight={700} lineHeight={1.25}>
                {row.platform_name}
              </Text>
              <Owner row={row} />
            </>
          }
        >
          {actionsOf(row).map(({ label, to, Icon }) => (
            <Button key={label} asChild variant="ghost" shape="icon" color="primary">
              <RouterLink to={to} title={label} aria-label={`${label}: ${row.platform_name}`}>
                <Icon size={18} />
              </RouterLink>
            </Button>
          ))}
        </TableRow>
      ))}
    </RowTable>
  );
}
