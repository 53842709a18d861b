import { StatusBadge } from '@tern/shared/platform';
import { RouterLink } from '@tern/shared/runtime';
import {
  Box,
  Button,
  Flex,
  Text,
  VisuallyHidden,
  chakra,
  type SystemStyleObject,
} from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { DateCreated, Location, Owner, actionsOf } from './row-parts';
import type { Row } from './rows';

const COLUMNS = ['ID', 'Platform Name', 'Location', 'Date Created', 'Status'];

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

export function PlatformTable({ rows }: { rows: readonly Row[] }): ReactElement {
  return (
    <Box layerStyle="card" position="relative" overflowX="auto">
      <chakra.table aria-label="My Platforms" w="full" textStyle="small" css={TABLE}>
        <thead>
          <tr>
            {COLUMNS.map((label) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
            <th scope="col">
              <VisuallyHidden>Actions</VisuallyHidden>
            </th>
          </tr>
        </thead>

        <tbody>
          {rows.map((row) => (
            <tr key={row.obs_dataset_id}>
              <td>
                <Box
                  color="muted"
                  fontWeight={600}
                  w="max-content"
                  maxW="150px"
                  overflowWrap="anywhere"
                >
                  {row.org_platform_id}
                </Box>
              </td>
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
                      <RouterLink
                        to={to}
                        title={label}
                        aria-label={`${label}: ${row.platform_name}`}
                      >
                        <Icon size={18} />
                      </RouterLink>
                    </Button>
                  ))}
                </Flex>
              </td>
            </tr>
          ))}
        </tbody>
      </chakra.table>
    </Box>
  );
}
