import { platformTypeLabel } from '@tern/shared/domain';
import { FavoriteButton, StatusBadge } from '@tern/shared/platform';
import { Box, Flex, Grid, Stack, Text, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { Headline, PlatformName, Silence, Updated } from './row-parts';
import { COLUMNS, type Row } from './rows';

function Card({ row }: { row: Row }): ReactElement {
  const { marker, status, silence } = row;

  return (
    <Stack as="li" layerStyle="card" gap={1} px={3.5} py={3} minW={0}>
      <Flex gap={2}>
        <Stack gap={0.5} flex={1} minW={0}>
          <Text textStyle="eyebrow" color="muted" overflowWrap="anywhere">
            {marker.org_platform_id} · {platformTypeLabel(marker.platform_type)}
          </Text>
          <PlatformName row={row} />
        </Stack>
        <Stack alignItems="flex-end" textStyle="caption">
          <StatusBadge status={status} />
          <Updated row={row} />
        </Stack>
        <FavoriteButton
          obsDatasetId={marker.obs_dataset_id}
          platformName={marker.platform_name}
          mt={-1}
          mr={-2.5}
          ml={-1}
          color="border"
        />
      </Flex>

      <Box borderTop="divider" mt={1} pt={2}>
        {silence ? (
          <Silence {...silence} />
        ) : (
          <Flex as="dl" justifyContent="space-between" gap={2} flexWrap="wrap">
            {COLUMNS.map((column) => (
              <Box key={column.key} flex="1 1 0" minW="min-content">
                <chakra.dt textStyle="fine" color="muted">
                  {column.label}
                </chakra.dt>
                <dd>
                  <Headline row={row} column={column} />
                </dd>
              </Box>
            ))}
          </Flex>
        )}
      </Box>
    </Stack>
  );
}

/** The table's rows, for a screen too narrow for its columns. */
export function PlatformCards({ rows }: { rows: readonly Row[] }): ReactElement {
  return (
    <Grid
      as="ul"
      aria-label="Platforms"
      gap={2}
      gridTemplateColumns="repeat(auto-fill, minmax(min(340px, 100%), 1fr))"
    >
      {rows.map((row) => (
        <Card key={row.marker.obs_dataset_id} row={row} />
      ))}
    </Grid>
  );
}
