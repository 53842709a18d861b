import { platformTypeLabel } from '@tern/shared/domain';
import { FavoriteButton, StatusBadge, useLastDay } from '@tern/shared/platform';
import { lazyComponent, useSwitch } from '@tern/shared/runtime';
import { Box, Flex, LoadBoundary, chakra, type SystemStyleObject } from '@tern/shared/ui';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { CompareBox } from './compare-box';
import type { Sort } from './filters';
import { Headline, PlatformName, Silence, Updated, type RowsProps } from './row-parts';
import { COLUMNS, sparklineIds } from './rows';

const InfoTip = lazyComponent(async () => (await import('@tern/shared/ui/info-tip')).InfoTip);

const TABLE: SystemStyleObject = {
  '& :is(th, td)': { px: 2, textAlign: 'left', fontWeight: 500 },
  '@media (width < 1440px)': { '& :is(th, td):where(:not(:last-child))': { px: 1.5 } },
  '& tr > :first-of-type:first-child': { pl: 5 },
  '& thead th': { h: '38px', textStyle: 'caption', fontWeight: 700, color: 'muted' },
  '& tbody > tr': { h: '49px', borderTop: 'divider' },
  '& tbody > tr > *': { py: 1 },
  '& tbody > tr:is(:hover, :has(:checked))': { bg: 'tint/60' },
};

interface Sorting {
  sort: Sort;
  onSort: (sort: Sort) => void;
}

function SortHeader({
  field,
  label,
  sort,
  onSort,
}: Sorting & { field: 'id' | 'name'; label: string }): ReactElement {
  const isAscending = sort === `${field}-asc`;
  const isSorted = sort.startsWith(field);
  const Arrow = isAscending ? ArrowUp : ArrowDown;
  const direction = isAscending ? 'ascending' : 'descending';

  return (
    <th scope="col" aria-sort={isSorted ? direction : undefined}>
      <chakra.button
        type="button"
        display="flex"
        alignItems="center"
        gap={1}
        minW={8}
        h={8}
        cursor="pointer"
        color={isSorted ? 'ink' : undefined}
        onClick={() => onSort(isAscending ? `${field}-desc` : `${field}-asc`)}
      >
        {label}
        {isSorted && <Arrow size={14} />}
      </chakra.button>
    </th>
  );
}

export function PlatformTable({ rows, comparison, ...sorting }: Sorting & RowsProps): ReactElement {
  const hasFavorites = useSwitch('favorites');
  const lastDay = useLastDay(
    rows.map(({ marker }) => marker.obs_dataset_id),
    sparklineIds(rows),
  );

  return (
    <Box layerStyle="card" position="relative" overflowX="auto">
      <chakra.table
        aria-label="Platforms"
        w="full"
        textStyle="small"
        fontVariantNumeric="tabular-nums"
        css={TABLE}
      >
        <thead>
          <tr>
            <SortHeader field="id" label="ID" {...sorting} />
            <SortHeader field="name" label="Name" {...sorting} />
            <th scope="col">Type</th>
            <th scope="col">Status</th>
            <th scope="col">
              <Flex alignItems="center">
                Updated
                <LoadBoundary
                  name="The note"
                  fallback={<Box boxSize={6} />}
                  errorStyle={{ display: 'none' }}
                >
                  <InfoTip label="About this time">
                    Time is the last communication with the asset and may not apply to all
                    parameters
                  </InfoTip>
                </LoadBoundary>
              </Flex>
            </th>
            {COLUMNS.map(({ key, label }) => (
              <th key={key} scope="col">
                {label}
              </th>
            ))}
            <th scope="col">
              <Box textAlign="center">Compare</Box>
            </th>
            {hasFavorites && <th scope="col">Fav</th>}
          </tr>
        </thead>

        <tbody>
          {rows.map((row) => (
            <tr key={row.marker.obs_dataset_id}>
              <td>
                <Box
                  color="muted"
                  fontWeight={600}
                  w="max-content"
                  maxW="150px"
                  overflowWrap="anywhere"
                >
                  {row.marker.org_platform_id}
                </Box>
              </td>
              <chakra.th scope="row" minW="120px">
                <PlatformName row={row} />
              </chakra.th>
              <td>{platformTypeLabel(row.marker.platform_type)}</td>
              <td>
                <Flex>
                  <StatusBadge status={row.status} />
                </Flex>
              </td>
              <td>
                <Updated row={row} />
              </td>

              {row.silence ? (
                <td colSpan={COLUMNS.length}>
                  <Silence {...row.silence} />
                </td>
              ) : (
                COLUMNS.map((column) => (
                  <td key={column.key}>
                    <Headline row={row} column={column} lastDay={lastDay} />
                  </td>
                ))
              )}
              <td>
                <CompareBox platform={row.marker} comparison={comparison} />
              </td>
              {hasFavorites && (
                <td>
                  <FavoriteButton
                    obsDatasetId={row.marker.obs_dataset_id}
                    platformName={row.marker.platform_name}
                    display="flex"
                    mx={-2}
                    color="border"
                  />
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </chakra.table>
    </Box>
  );
}
