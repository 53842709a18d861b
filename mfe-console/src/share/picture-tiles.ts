import {
  FLAG,
  formatBearing,
  formatDepth,
  formatMoment,
  formatValue,
  isOld,
  isSurface,
} from '@tern/shared/domain';
import type { Preferences } from '@tern/shared/runtime';
import type { Reading } from '@tern/shared/scene';

const MAX_TILES = 6;

/** A reading in words. A picture outlives any age, so it has its time instead. */
export interface PictureTile {
  name: string;
  value: string;
  symbol: string;
  bearing: string;
  time: string;
  /** 'Old', 'Unconfirmed', both or nothing. */
  doubt: string;
}

/** The first reading of each kind. A failed one never stands in a summary. */
export function pictureTiles(
  readings: readonly Reading[],
  { system, timeZone }: Pick<Preferences, 'system' | 'timeZone'>,
  nowSeconds: number,
): PictureTile[] {
  const usable = readings.filter(
    ({ qartod, configuration }) => qartod !== FLAG.fail && !configuration.sense,
  );

  return usable
    .filter((reading) => reading === usable.find(({ name }) => name === reading.name))
    .slice(0, MAX_TILES)
    .map((reading) => {
      const { name, depthMeters, bearing, unit } = reading;
      const doubts = [
        isOld(reading.timestamp, reading.intervalSeconds, nowSeconds) && 'Old',
        reading.qartod === FLAG.suspect && 'Unconfirmed',
      ];

      return {
        name: isSurface(depthMeters) ? name : `${name} at ${formatDepth(depthMeters, system)}`,
        value: formatValue(reading.value, unit, reading.qualifier),
        symbol: unit.symbol,
        bearing: bearing ? formatBearing(bearing.degrees, bearing.sense) : '',
        time: formatMoment(reading, timeZone),
        doubt: doubts.filter(Boolean).join(' · '),
      };
    });
}
