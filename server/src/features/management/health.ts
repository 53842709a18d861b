import type { PlatformHealth } from '@tern/shared/contract';
import { FLAG, type Flag, type Span } from '@tern/shared/domain';
import {
  GAP_INTERVALS,
  findGaps,
  stepsBetween,
  usualInterval,
  type Reading,
} from '../observations';
import { QUALITY_TESTS, aggregateFlag, flagOf, worstFlag } from '../quality';

const MAX_TICKS = 150;

type Range = Pick<PlatformHealth, 'start' | 'end'>;
type Connection = Omit<PlatformHealth, keyof Range | 'parameters'>;
type SensorHealth = Omit<PlatformHealth['parameters'][number], 'parameter_id'>;

/** A logger's clock may run a little ahead of the range's end. */
function partOf(time: number, { start, end }: Range, parts: number): number {
  return Math.min(parts - 1, Math.floor(((time - start) / (end - start)) * parts));
}

/**
 * Sums up the ordered, distinct times of a platform's reports. It was due to report from
 * `dueFrom`, or is not due at all with null, as after a recovery.
 */
export function describeConnection(
  times: readonly number[],
  range: Range,
  dueFrom: number | null,
): Connection {
  const [first, last] = [times[0], times.at(-1)];
  const interval = usualInterval(stepsBetween(times));
  const from = Math.max(range.start, Math.min(first ?? Infinity, dueFrom ?? Infinity));
  const to = dueFrom === null ? (last ?? -Infinity) : range.end;
  const isSilence = ([before, after]: Span): boolean =>
    after - before > GAP_INTERVALS * (interval ?? Infinity);

  const gaps: Span[] =
    first === undefined || last === undefined
      ? [[from, to] as Span].filter(() => from < to)
      : [
          ...[[from, first] as Span].filter(isSilence),
          ...findGaps(times, interval),
          ...[[last, to] as Span].filter(isSilence),
        ];
  const tickOf = (time: number): number => partOf(time, range, MAX_TICKS);

  return {
    report_count: times.length,
    expected_count: interval && Math.max(times.length, Math.floor((to - from) / interval)),
    interval_seconds: interval,
    last_report: last ?? null,
    ticks: times.filter((time, index) => tickOf(time) !== tickOf(times[index - 1] ?? -Infinity)),
    gaps,
  };
}

/** `readings` are one parameter's within the range, oldest first. */
export function describeSensor(
  readings: readonly Reading[],
  range: Range,
  parts: number,
): SensorHealth {
  const flags = Array.from<Flag>({ length: parts }).fill(FLAG.missing);

  for (const reading of readings) {
    const part = partOf(reading.time, range, parts);
    const flag = aggregateFlag(reading.flags);

    if (flag !== flags[part]) flags[part] = worstFlag([flag, flags[part] ?? FLAG.missing]);
  }

  // The shallowest of a profile speaks for it.
  const newest = readings.find(({ time }) => time === readings.at(-1)?.time);
  const flag = newest && aggregateFlag(newest.flags);
  if (!newest || (flag !== FLAG.suspect && flag !== FLAG.fail)) return { flags, doubt: null };

  const test = QUALITY_TESTS.findLast((name) => flagOf(newest.flags, name) === flag);
  return { flags, doubt: test ? { timestamp: newest.time, test } : null };
}
