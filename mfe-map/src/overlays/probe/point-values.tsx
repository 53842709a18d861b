import type { ForecastPoint } from '@tern/shared/contract';
import { formatBearing, formatTime, frameTime } from '@tern/shared/domain';
import { ReadingValue } from '@tern/shared/platform';
import { useClock, usePreferences } from '@tern/shared/runtime';
import { Box, Flex, Text, chakra } from '@tern/shared/ui';
import { useState, type ReactElement } from 'react';
import { describeRun } from '../describe';
import { FORECAST_OVERLAYS, isForecast, type ForecastOverlay } from '../kinds';
import { QUANTITIES } from '../quantities';
import type { ShownOverlay } from '../use-overlay';
import { useUnits } from '../use-units';
import { stretchesFrom } from './outlook';
import { OutlookChart } from './outlook-chart';

/** The model's three values at the slider's time. Choosing one charts it. */
export function PointValues({
  point,
  shown,
}: {
  point: ForecastPoint;
  shown: ShownOverlay;
}): ReactElement {
  const { nowSeconds } = useClock();
  const { timeZone } = usePreferences();
  const unitOf = useUnits();
  const [charted, setCharted] = useState<ForecastOverlay>(
    isForecast(shown.overlay) ? shown.overlay : 'surface_water_temperature',
  );

  const { time } = shown;
  const at = point.timestamps.indexOf(time);
  const { title, standardName } = QUANTITIES[charted];
  const chartUnit = unitOf(standardName);
  const start = Math.min(time, frameTime(nowSeconds));

  const tile = (overlay: ForecastOverlay): ReactElement => {
    const { shortTitle, standardName: name, direction } = QUANTITIES[overlay];
    const value = point.values[name][at] ?? null;
    const degrees = (direction && point.values[direction.standardName][at]) ?? null;
    const unit = unitOf(name);

    return (
      <chakra.button
        key={overlay}
        type="button"
        aria-pressed={overlay === charted}
        layerStyle="tile"
        display="flex"
        flexDirection="column"
        flex="1 1 auto"
        px={2}
        py={1.5}
        textAlign="left"
        textStyle="fine"
        whiteSpace="nowrap"
        cursor="pointer"
        css={{ '&[aria-pressed=true]': { bg: 'tint', borderColor: 'primary' } }}
        onClick={() => setCharted(overlay)}
      >
        <Box fontWeight={600}>{shortTitle}</Box>
        {value !== null && unit ? (
          <ReadingValue value={value} unit={unit} textStyle="readingSmall" />
        ) : (
          'No forecast'
        )}
        {direction && degrees !== null && (
          <Box color="muted">{formatBearing(degrees, direction.sense)}</Box>
        )}
      </chakra.button>
    );
  };

  return (
    <>
      <Text mt={2} pt={2} borderTop="divider" textStyle="caption" fontWeight={600}>
        Forecast for {formatTime(time, timeZone)}
      </Text>
      <Flex mt={1.5} gap={1.5}>
        {FORECAST_OVERLAYS.map(tile)}
      </Flex>
      {chartUnit && (
        <OutlookChart
          title={title}
          stretches={stretchesFrom(start, point.timestamps, point.values[standardName])}
          unit={chartUnit}
          time={time}
        />
      )}
      <Text mt={1} textStyle="fine" color={point.is_old ? 'suspectInk' : 'muted'}>
        {describeRun(
          { simulated: point.simulated, issuedAt: point.issued_at, isOld: point.is_old },
          nowSeconds,
        )}
        . Not a measurement.
      </Text>
    </>
  );
}
