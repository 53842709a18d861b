import type { GrossRangeTest } from '@tern/shared/contract';
import {
  FLAG,
  HOUR_SECONDS,
  type CollectionStatus,
  type Flag,
  type Qualifier,
} from '@tern/shared/domain';
import { isMarkedBad } from './bad-ranges';
import {
  flagSetter,
  isRuledOut,
  NO_FLAGS,
  withFlag,
  type FlagSet,
  type QualityTest,
} from './flag-set';
import { grossRangeTest } from './gross-range';
import { rateOfChangeTest } from './rate-of-change';
import type { Rules } from './rules';
import { spikeTest } from './spike';
import { stuckLookBackSeconds, stuckSensorTest } from './stuck-sensor';

export interface Flaggable {
  time: number;
  value: number;
  flags: FlagSet;
  status: CollectionStatus;
  qualifier: Qualifier | null;
}

/** Readings further apart are not neighbours, so limits meant for minutes leave samples alone. */
const LONGEST_STEP_SECONDS = 3 * HOUR_SECONDS;

/** Over seconds, a sensor's last digit would make a steep rate. */
const SHORTEST_STEP_SECONDS = 600;

/** Readings in a row that may be compared, and their places in the series. */
interface Stretch {
  status: CollectionStatus;
  end: number;
  places: number[];
  times: number[];
  values: number[];
}

/** How far before and after a reading the others lie that its flags depend on, in seconds. */
export function reachOf({ limits, nature }: Rules): { back: number; ahead: number } {
  const { spike_test: spike, rate_of_change_test: rate, flat_line_test: flat } = limits;
  const flatSeconds = flat ? stuckLookBackSeconds(flat, nature) : 0;

  return {
    back: (spike ?? rate ?? flat) ? LONGEST_STEP_SECONDS + flatSeconds : 0,
    ahead: spike ? LONGEST_STEP_SECONDS : 0,
  };
}

/** `<0.1` stands for any value below 0.1, so only a lower limit can rule it out. */
function nearestPossible({ value, qualifier }: Flaggable, limits: GrossRangeTest): number {
  if (!qualifier) return value;

  const span = limits.suspect_span ?? limits.fail_span;

  return qualifier === '<'
    ? Math.min(value, Math.max(...span))
    : Math.max(value, Math.min(...span));
}

/** Limits of detection and what is ruled out are passed over, and each status is a series apart. */
function findStretches(readings: readonly Flaggable[], flags: readonly FlagSet[]): Stretch[] {
  const stretches: Stretch[] = [];
  const current: Partial<Record<CollectionStatus, Stretch>> = {};
  let stretch: Stretch | undefined;

  readings.forEach(({ time, value, status, qualifier }, place) => {
    if (qualifier || isRuledOut(flags[place] ?? NO_FLAGS)) return;
    if (stretch?.status !== status) stretch = current[status];

    if (!stretch || time - stretch.end > LONGEST_STEP_SECONDS) {
      stretch = current[status] = { status, end: time, places: [], times: [], values: [] };
      stretches.push(stretch);
    }
    stretch.end = time;
    stretch.places.push(place);
    stretch.times.push(time);
    stretch.values.push(value);
  });
  return stretches;
}

/** Takes each step the short way round, so that 359, 1 becomes 359, 361. */
function unwrap(bearings: readonly number[]): number[] {
  let turns = 0;

  return bearings.map((bearing, index) => {
    if (index > 0) turns -= Math.round((bearing - (bearings[index - 1] ?? bearing)) / 360);
    return bearing + 360 * turns;
  });
}

function testStretch(stretch: Stretch, { limits, nature }: Rules): [QualityTest, Flag[]?][] {
  const { spike_test: spike, rate_of_change_test: rate, flat_line_test: flat } = limits;
  const { times } = stretch;
  const values = nature.isBearing ? unwrap(stretch.values) : stretch.values;

  return [
    ['spike', spike && spikeTest(values, spike)],
    ['rate_of_change', rate && rateOfChangeTest(values, times, rate, SHORTEST_STEP_SECONDS)],
    ['flat_line', flat && stuckSensorTest(values, times, flat, nature)],
  ];
}

/** The flags that one parameter's readings, oldest first, should have. */
export function flagReadings(readings: readonly Flaggable[], rules: Rules): FlagSet[] {
  const range = rules.limits.gross_range_test;
  const possible = range && readings.map((reading) => nearestPossible(reading, range));
  const ranges = possible ? grossRangeTest(possible, range) : [];
  const { badSpans = [] } = rules;
  const marked = withFlag(NO_FLAGS, 'manual', FLAG.fail);
  const withRange = flagSetter('gross_range');
  const flags = readings.map(({ time }, place) => {
    const manual = isMarkedBad(time, badSpans) ? marked : NO_FLAGS;

    return withRange(manual, ranges[place] ?? FLAG.notEvaluated);
  });

  for (const stretch of reachOf(rules).back > 0 ? findStretches(readings, flags) : []) {
    for (const [test, results] of testStretch(stretch, rules)) {
      const withResult = flagSetter(test);

      // The first has nothing to be compared with, and stays not evaluated.
      for (let index = 1; results && index < results.length; index += 1) {
        const place = stretch.places[index] ?? NaN;

        flags[place] = withResult(flags[place] ?? 0, results[index] ?? FLAG.notEvaluated);
      }
    }
  }
  return flags;
}
