import type { OtherYears } from '@tern/shared/contract';
import { DAY_SECONDS, HOUR_SECONDS, USUAL_RANGE } from '@tern/shared/domain';
import { groupBy } from '../group-by';
import { dayOf, type Reading } from '../reading';
import { findGaps } from '../series/gaps';
import type { TimeRange } from '../store/days';
import { isMeasurement, meansBy } from './means';

/** An earlier year's hourly means, moved to the same dates of the range. */
export interface EarlierYear {
  year: number;
  yearsBack: number;
  hours: { time: number; value: number }[];
}

const MAX_LINE_POINTS = 400;

/** The same UTC date and time, so many years on. February 29 may become March 1. */
export function addYears(time: number, years: number): number {
  const date = new Date(time * 1000);

  return date.setUTCFullYear(date.getUTCFullYear() + years) / 1000;
}

/** The stretch of an earlier year that the lines and the usual range need. */
export function earlierRange({ start, end }: TimeRange, yearsBack: number): TimeRange {
  const margin = (USUAL_RANGE.daysEitherSide + 2) * DAY_SECONDS;

  return { start: addYears(start - margin, -yearsBack), end: addYears(end + margin, -yearsBack) };
}

/** Hourly means, so that a year that reported every ten minutes counts no more than an hourly one. */
export function toEarlierYear(
  readings: readonly Reading[],
  range: TimeRange,
  yearsBack: number,
): EarlierYear {
  const means = meansBy(readings.filter(isMeasurement), ({ time }) =>
    Math.round(time / HOUR_SECONDS),
  );
  const hours = [...means].flatMap(([hour, value]) => {
    const time = addYears(hour * HOUR_SECONDS, yearsBack);

    // A leap day has no date of its own in most years.
    return addYears(time, -yearsBack) === hour * HOUR_SECONDS ? [{ time, value }] : [];
  });

  // Either end of someone's calendar year may lie in another UTC year.
  const middle = new Date(((range.start + range.end) / 2) * 1000);

  return { year: middle.getUTCFullYear() - yearsBack, yearsBack, hours };
}

function lineOf(
  { year, yearsBack, hours }: EarlierYear,
  { start, end }: TimeRange,
): OtherYears['years'][0] {
  const step =
    Math.max(1, Math.ceil((end - start) / MAX_LINE_POINTS / HOUR_SECONDS)) * HOUR_SECONDS;
  const means = meansBy(
    hours.filter(({ time }) => time >= start && time <= end),
    ({ time }) => Math.round(time / step) * step,
  );
  const timestamps = [...means.keys()];

  return {
    year,
    years_back: yearsBack,
    timestamps,
    values: [...means.values()],
    gaps: findGaps(timestamps, null),
  };
}

/** By linear interpolation, as R and NumPy do. */
function percentile(sorted: Float64Array, percent: number): number {
  const place = ((sorted.length - 1) * percent) / 100;
  const below = sorted[Math.floor(place)] ?? NaN;

  return below + ((sorted[Math.ceil(place)] ?? below) - below) * (place % 1);
}

function usualRange(years: readonly EarlierYear[], range: TimeRange): OtherYears['usual'] {
  const { daysEitherSide, leastYears, lowPercentile, highPercentile } = USUAL_RANGE;
  const yearsByDay = years.map(({ hours }) => groupBy(hours, ({ time }) => dayOf(time)));
  const usual: OtherYears['usual'] = [];

  // A day beyond each end lets the band reach the edges.
  for (let day = dayOf(range.start) - 1; day <= dayOf(range.end) + 1; day += 1) {
    const near = Array.from(
      { length: 2 * daysEitherSide + 1 },
      (_, at) => day - daysEitherSide + at,
    );
    const covering = yearsByDay
      .map((byDay) => near.flatMap((one) => byDay.get(one) ?? []))
      .filter((hours) => hours.length > 0);
    if (covering.length < leastYears) continue;

    const sorted = new Float64Array(covering.flat().map(({ value }) => value)).sort();
    usual.push({
      timestamp: (day + 0.5) * DAY_SECONDS,
      low: percentile(sorted, lowPercentile),
      high: percentile(sorted, highPercentile),
      years: covering.length,
    });
  }
  return usual;
}

export function compareYears(years: readonly EarlierYear[], range: TimeRange): OtherYears {
  return {
    years: years.map((year) => lineOf(year, range)).filter(({ values }) => values.length > 0),
    usual: usualRange(years, range),
  };
}
