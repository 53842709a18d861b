import type { WindRose } from '@tern/shared/contract';
import { COMPASS_POINTS, compassSector, ROSE_SPEED_BINS } from '@tern/shared/domain';
import type { Reading } from '../reading';
import { isMeasurement } from './means';

/** Conversion can leave 5 m/s a hair under 5, and so in the wrong bin. */
const NOISE = 1e-9;

/** Counts the speeds that have a direction of the same instant. */
export function countRose(speeds: readonly Reading[], directions: readonly Reading[]): WindRose {
  const bearings = new Map(directions.filter(isMeasurement).map((one) => [one.time, one.value]));
  const counts = COMPASS_POINTS.map(() => Array<number>(ROSE_SPEED_BINS).fill(0));
  let calm = 0;

  for (const { time, value } of speeds.filter(isMeasurement)) {
    const bearing = bearings.get(time);
    const sector = bearing === undefined ? undefined : counts[compassSector(bearing)];
    const bin = Math.min(ROSE_SPEED_BINS - 1, Math.floor(value + NOISE));

    if (value <= 0) calm += 1;
    else if (sector) sector[bin] = (sector[bin] ?? 0) + 1;
  }
  return { counts, calm };
}
