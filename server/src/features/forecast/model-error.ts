import type { ModelError } from '@tern/shared/contract';
import { FLAG, MINUTE_SECONDS } from '@tern/shared/domain';
import type { Reading } from '../observations';
import { aggregateFlag } from '../quality';

const REACH_SECONDS = 30 * MINUTE_SECONDS;

type Measured = Pick<Reading, 'time' | 'value' | 'flags'>;

function mean(values: number[]): number {
  return Number((values.reduce((sum, value) => sum + value, 0) / values.length).toFixed(3));
}

/** Compares each frame with the reading nearest in time that did not fail quality control. */
export function modelError(
  model: { timestamps: number[]; values: (number | null)[] },
  readings: Measured[],
  isBearing: boolean,
): ModelError | null {
  const trusted = readings.filter(({ flags }) => aggregateFlag(flags) !== FLAG.fail);

  const errors = model.timestamps.flatMap((time, at) => {
    const apart = (reading: Measured): number => Math.abs(reading.time - time);
    const [nearest] = trusted
      .filter((reading) => apart(reading) <= REACH_SECONDS)
      .sort((a, b) => apart(a) - apart(b));
    const modeled = model.values[at] ?? null;
    if (!nearest || modeled === null) return [];

    const error = modeled - nearest.value;
    return [isBearing ? ((error + 540) % 360) - 180 : error];
  });

  if (errors.length === 0) return null;
  return { count: errors.length, mean_absolute: mean(errors.map(Math.abs)), bias: mean(errors) };
}
