import type { ObservationSeries } from '@tern/shared/contract';
import { FLAG } from '@tern/shared/domain';
import { aggregateFlag, flagOf, QUALITY_TESTS } from '../../quality';
import type { Reading } from '../reading';
import { alignTo, sharedAxis } from '../series/align';
import { hasPassed } from '../statistics/means';
import { tooManyValues, type Series } from './load-series';

/** Sensors that never report at the same time fill a reply with nulls. They get this much room. */
const CELLS_PER_VALUE = 4;

/** The owner's word says more than any test. */
const TESTS_BY_WEIGHT = ['manual', ...QUALITY_TESTS] as const;

function byParameter<T>(series: Series[], valueOf: (one: Series) => T): Record<string, T> {
  return Object.fromEntries(series.map((one) => [one.latest.parameter_id, valueOf(one)]));
}

function failuresOf({ readings }: Series): [time: number, test: string][] {
  return readings
    .filter((reading) => !hasPassed(reading))
    .map(({ time, flags }) => [
      time,
      TESTS_BY_WEIGHT.find((test) => flagOf(flags, test) === FLAG.fail) ?? 'manual',
    ]);
}

function toColumns(
  obsDatasetId: number,
  series: Series[],
  timestamps: number[],
  includeQartod: boolean,
): ObservationSeries {
  const columns = <T>(of: Series[], field: (reading: Reading) => T): Record<string, (T | null)[]> =>
    byParameter(of, ({ readings }) => alignTo(timestamps, readings, field));
  const qualified = series.filter(({ readings }) => readings.some(({ qualifier }) => qualifier));
  const failing = includeQartod ? series.filter(({ readings }) => !readings.every(hasPassed)) : [];
  const profiling = series.filter(({ latest }) => latest.profiling);
  const dates = series[0]?.dates.size
    ? timestamps.filter((time) => series[0]?.dates.has(time))
    : [];

  return {
    obs_dataset_id: obsDatasetId,
    timestamps,
    date_only: dates.length > 0 ? dates : undefined,
    parameter_obs: {
      values: columns(series, ({ value }) => value),
      qartod: includeQartod ? columns(series, ({ flags }) => aggregateFlag(flags)) : undefined,
      qualifiers: qualified[0] && columns(qualified, ({ qualifier }) => qualifier),
      depths: profiling[0] && columns(profiling, ({ depth }) => depth),
    },
    failures: failing[0] && byParameter(failing, failuresOf),
    units: byParameter(series, ({ canonicalUnitId }) => canonicalUnitId),
    gaps: byParameter(series, ({ gaps }) => gaps),
  };
}

/** The reply of v2/obs: for each dataset, one axis of times and a column for each parameter. */
export function toSeriesReply(
  datasets: [obsDatasetId: number, series: Series[]][],
  { includeQartod, maxSeriesValues }: { includeQartod: boolean; maxSeriesValues: number },
): ObservationSeries[] {
  let cells = 0;

  return datasets.map(([obsDatasetId, series]) => {
    const timestamps = sharedAxis(series.map(({ readings }) => readings));

    cells += timestamps.length * series.length;
    if (cells > CELLS_PER_VALUE * maxSeriesValues) throw tooManyValues(maxSeriesValues);

    return toColumns(obsDatasetId, series, timestamps, includeQartod);
  });
}
