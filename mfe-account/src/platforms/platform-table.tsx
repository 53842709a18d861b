import { StatusBadge } from '@tern/shared/platform';
import { RouterLink } from '@tern/shared/runtime';
import { Button, Flex, Text, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { IdCell, RowTable } from '../platform-rows/row-table';
import { DateCreated, Location, Owner, actionsOf } from './row-parts';
import type { Row } from './rows';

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
        <tr key={row.obs_dataset_id}>
          <IdCell id={row.org_platform_id} />
          <chakra.th scope="row" w="36%" overflowWrap="anywhere">
            <Text fontSize="15px" fontWeight={700} lineHeight={1.25}>
              {row.platform_name}
            </Text>
            <Owner row={row} />
          </chakra.th>
          <td>
            <Location row={row} />
          </td>
          <td>
            <DateCreated row={row} />
          </td>
          <td>
            <Flex>
              <StatusBadge status={row.status} />
            </Flex>
          </td>
          <td>
            <Flex justifyContent="flex-end">
              {actionsOf(row).map(({ label, to, Icon }) => (
                <Button key={label} asChild variant="ghost" shape="icon" color="primary">
                  <RouterLink to={to} title={label} aria-label={`${label}: ${row.platform_name}`}>
                    <Icon size={18} />
                  </RouterLink>
                </Button>
              ))}
            </Flex>
          </td>
        </tr>
      ))}
    </RowTable>
  );
}
