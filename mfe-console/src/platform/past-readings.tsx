import { dayAt, formatDepth, formatMomentAge, isSurface, links } from '@tern/shared/domain';
import { useClock, usePreferences } from '@tern/shared/runtime';
import type { Platform, Reading } from '@tern/shared/scene';
import { Grid, Link, Span, Stack, Text, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';

/** Parameters whose latest reading is too old to show. Each leads to the days when it last reported. */
export function PastReadings({
  platform,
  readings,
}: {
  platform: Platform;
  readings: readonly Reading[];
}): ReactElement | null {
  const { nowSeconds } = useClock();
  const { system, timeZone } = usePreferences();
  if (readings.length === 0) return null;

  return (
    <Stack gap={2} mt={2}>
      <chakra.h3 textStyle="eyebrow">No recent observations</chakra.h3>
      <Grid gap={2} gridTemplateColumns="repeat(auto-fill, minmax(min(200px, 48%), 1fr))">
        {readings.map(({ parameter, name, depthMeters, timestamp, date_only }) => (
          <Link
            key={parameter.parameter_id}
            to={links.parameter(platform.obs_dataset_id, parameter.parameter_id, {
              date: dayAt(timestamp, timeZone),
              collectionStatus: platform.collectionStatus,
            })}
            variant="plain"
            layerStyle="tile"
            px={3}
            py={2}
            _hover={{ borderColor: 'primary' }}
          >
            <Text textStyle="label">
              {name}
              {!isSurface(depthMeters) && `, ${formatDepth(depthMeters, system)}`}
            </Text>
            <Span textStyle="fine" color="muted">
              Last reported {formatMomentAge({ timestamp, date_only }, nowSeconds)}
            </Span>
          </Link>
        ))}
      </Grid>
    </Stack>
  );
}
