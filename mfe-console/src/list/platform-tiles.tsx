import { HEADLINES, formatDepth, isSurface, links } from '@tern/shared/domain';
import { ReadingTile, pickSeries, useLastDay } from '@tern/shared/platform';
import { useClock, usePreferences } from '@tern/shared/runtime';
import type { Reading } from '@tern/shared/scene';
import { ErrorState, Grid, Text } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { Placeholder } from '../page/placeholder';
import { useSeveralReadings } from '../platform/use-several-readings';
import { CardGrid, PlatformCard } from './platform-card';
import type { RowsProps } from './row-parts';
import { tileReadings } from './tile-readings';

const TILE_HEIGHT = '106px';

export function PlatformTiles({ rows, comparison }: RowsProps): ReactElement {
  const clock = useClock();
  const { system } = usePreferences();
  const { readingsOf, error, retry } = useSeveralReadings(rows.map(({ marker }) => marker));

  const tiles = rows.map((row) => {
    const all = readingsOf(row.marker);

    return { row, readings: all && tileReadings(all, row.marker.platform_type, clock) };
  });
  const lastDay = useLastDay(
    rows.map(({ marker }) => marker.obs_dataset_id),
    tiles.flatMap(({ readings = [] }) => readings.map(({ parameter }) => parameter.parameter_id)),
  );

  // No heading says the depth here, so the name does.
  const withDepth = (reading: Reading): Reading => {
    const { parameter, depthMeters: depth } = reading;
    const name = parameter.standard_name === HEADLINES.water ? 'Water temp' : reading.name;

    return { ...reading, name: isSurface(depth) ? name : `${name}, ${formatDepth(depth, system)}` };
  };

  if (error) {
    return (
      <ErrorState
        layerStyle="card"
        title="The readings could not be loaded"
        error={error}
        onRetry={retry}
      />
    );
  }

  return (
    <CardGrid>
      {tiles.map(({ row, readings }) => (
        <PlatformCard key={row.marker.obs_dataset_id} row={row} comparison={comparison}>
          {!readings && <Placeholder h={TILE_HEIGHT} />}
          {readings?.length === 0 && (
            <Text color="muted" textStyle="small">
              No recent observations
            </Text>
          )}
          <Grid
            gap={2}
            gridTemplateColumns="repeat(2, minmax(0, 1fr))"
            h={readings?.length ? 'full' : undefined}
          >
            {readings?.map((reading) => (
              <ReadingTile
                key={reading.parameter.parameter_id}
                reading={withDepth(reading)}
                lastDay={pickSeries(lastDay, reading.parameter.parameter_id)}
                to={links.parameter(row.marker.obs_dataset_id, reading.parameter.parameter_id)}
              />
            ))}
          </Grid>
        </PlatformCard>
      ))}
    </CardGrid>
  );
}
