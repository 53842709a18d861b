import type { ObservationSeries } from '@tern/shared/contract';
import { FLAG, type Qualifier } from '@tern/shared/domain';
import { LazyList, type Lazy } from '../../../infra/http';
import { aggregateFlag, flagOf, QUALITY_TESTS } from '../../quality';
import { alignTo, sharedAxis } from '../series/align';
import type { Columns } from '../store/columns';
import { flagsIn, qualifierIn } from '../store/marks';
import { tooManyValues, type Series } from './load-series';

/** Sensors that never report at the same time fill a reply with nulls. They get this much room. */
const CELLS_PER_VALUE = 4;

/** The owner's word says more than any test. */
const TESTS_BY_WEIGHT = ['manual', ...QUALITY_TESTS] as const;

function byParameter<T>(series: Series[], valueOf: (one: Series) => T): Record<string, T> {
  return Object.fromEntries(series.map((one) => [one.latest.parameter_id, valueOf(one)]));
}

function hasFailed(marks: number): boolean {
  return aggregateFlag(flagsIn(marks)) === FLAG.fail;
}

function flagsOf({ marks }: Columns): Float64Array {
  return new Float64Array(marks.map((one) => aggregateFlag(flagsIn(one))));
}

function isQualified({ columns: { marks } }: Series): boolean {
  for (let place = 0; place < marks.length; place += 1) {
    if (qualifierIn(marks[place] ?? 0)) return true;
  }
  return false;
}

function qualifiersOf(axis: Float64Array, { times, marks }: Columns): LazyList<Qualifier | null> {
  const aligned = alignTo(axis, times, new Float64Array(marks));

  return new LazyList(axis.length, (place) => qualifierIn(aligned[place] || 0));
}

function failuresOf({ columns }: Series): [time: number, test: string][] {
  return columns
    .filter((place) => hasFailed(columns.marks[place] ?? 0))
    .toReadings()
    .map(({ time, flags }) => [
      time,
      TESTS_BY_WEIGHT.find((test) => flagOf(flags, test) === FLAG.fail) ?? 'manual',
    ]);
}

function toColumns(
  obsDatasetId: number,
  series: Series[],
  timestamps: Float64Array,
  includeQartod: boolean,
): Lazy<ObservationSeries> {
  const aligned = (
    of: Series[],
    field: (all: Columns) => Float64Array,
  ): Record<string, Float64Array> =>
    byParameter(of, ({ columns }) => alignTo(timestamps, columns.times, field(columns)));
  const qualified = series.filter(isQualified);
  const failing = includeQartod
    ? series.filter(({ columns }) => columns.marks.some(hasFailed))
    : [];
  const profiling = series.filter(({ latest }) => latest.profiling);
  const dates = series[0]?.dates.size
    ? timestamps.filter((time) => series[0]?.dates.has(time))
    : [];

  return {
    obs_dataset_id: obsDatasetId,
    timestamps,
    date_only: dates.length > 0 ? dates : undefined,
    parameter_obs: {
      values: aligned(series, ({ values }) => values),
      qartod: includeQartod ? aligned(series, flagsOf) : undefined,
      qualifiers:
        qualified[0] && byParameter(qualified, ({ columns }) => qualifiersOf(timestamps, columns)),
      depths: profiling[0] && aligned(profiling, ({ depths }) => depths),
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
): Lazy<ObservationSeries>[] {
  let cells = 0;

  return datasets.map(([obsDatasetId, series]) => {
    const timestamps = sharedAxis(series.map(({ columns }) => columns.times));

    cells += timestamps.length * series.length;
    if (cells > CELLS_PER_VALUE * maxSeriesValues) throw tooManyValues(maxSeriesValues);

    return toColumns(obsDatasetId, series, timestamps, includeQartod);
  });
}
