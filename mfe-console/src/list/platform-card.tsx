import { isSampledSite, platformTypeLabel } from '@tern/shared/domain';
import { ConnectivityBadge, FavoriteButton, StatusBadge } from '@tern/shared/platform';
import { Box, Flex, Grid, Stack, Text } from '@tern/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import { CompareBox } from './compare-box';
import { PlatformName, Silence, Updated } from './row-parts';
import type { Row } from './rows';
import type { Comparison } from './use-comparison';

interface PlatformCardProps {
  row: Row;
  comparison: Comparison;
  /** Its readings, which a silent platform does not show. */
  children: ReactNode;
}

export function PlatformCard({ row, comparison, children }: PlatformCardProps): ReactElement {
  const { marker, status, silence } = row;

  return (
    <Stack
      as="li"
      layerStyle="card"
      px={{ base: 3.5, md: 4 }}
      pt={3}
      minW={0}
      {...(comparison.has(marker) && {
        borderColor: 'primary',
        bg: 'color-mix(in srgb, var(--tern-colors-tint) 60%, white)',
      })}
    >
      <Flex gap={2}>
        <Stack gap={0.5} flex={1} minW={0}>
          <Text textStyle="eyebrow" color="muted" overflowWrap="anywhere">
            {marker.org_platform_id}
            {status !== 'sampling' && ` · ${platformTypeLabel(marker.platform_type)}`}
          </Text>
          <PlatformName row={row} />
        </Stack>
        <Stack alignItems="flex-end" textStyle="caption">
          <StatusBadge status={status} />
        </Stack>
        <FavoriteButton
          obsDatasetId={marker.obs_dataset_id}
          platformName={marker.platform_name}
          mt={{ base: -3, md: -2.5 }}
          mr={-2.5}
          ml={-1}
          color="border"
        />
      </Flex>

      <Box flex={1} py={2.5} alignContent={silence && 'center'}>
        {silence ? <Silence {...silence} /> : children}
      </Box>

      <Flex alignItems="center" gap={2} borderTop="divider" textStyle="caption">
        {!isSampledSite(marker.platform_type) && (
          <ConnectivityBadge lastUpdated={marker.last_updated} />
        )}
        {marker.last_updated !== null && <Updated row={row} />}
        <CompareBox platform={marker} comparison={comparison} ml="auto" textStyle="caption">
          Compare
        </CompareBox>
      </Flex>
    </Stack>
  );
}

export function CardGrid({ children }: { children: ReactNode }): ReactElement {
  return (
    <Grid
      as="ul"
      aria-label="Platforms"
      gap={{ base: 2, md: 3 }}
      gridTemplateColumns="repeat(auto-fill, minmax(min(340px, 100%), 1fr))"
    >
      {children}
    </Grid>
  );
}
