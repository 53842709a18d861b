import { FORECAST_STEP_SECONDS } from '@tern/shared/domain';

export interface OutlookPoint {
  time: number;
  value: number;
}

/** The values from a time on, as stretches that break wherever an hour is missing. */
export function stretchesFrom(
  start: number,
  timestamps: readonly number[],
  values: readonly (number | null)[],
): OutlookPoint[][] {
  const stretches: OutlookPoint[][] = [];

  timestamps.forEach((time, at) => {
    const value = values[at] ?? null;
    if (time < start || value === null) return;

    const last = stretches.at(-1);
    if (last?.at(-1)?.time === time - FORECAST_STEP_SECONDS) last.push({ time, value });
    else stretches.push([{ time, value }]);
  });
  return stretches;
}
