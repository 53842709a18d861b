import { DAY_SECONDS, HOUR_SECONDS, toIsoTime, dayAt } from '@tern/shared/domain';
import {
  addDays,
  formatDay,
  formatDays,
  formatDaysInDigits,
  isDay,
  startOfDay,
  type Day,
} from './days';

const ROLLING_DAYS = { '24 hours': 1, '7 days': 7, '30 days': 30 } as const;
type RollingName = keyof typeof ROLLING_DAYS;

export const PERIOD_NAMES = ['24 hours', '7 days', '30 days', 'Custom'] as const;

/** Whole days in the viewer's zone, both included. */
export interface CustomPeriod {
  name: 'Custom';
  startDate: Day;
  endDate: Day;
  /** The days were not chosen by anyone, so the axis may shrink to the readings among them. */
  fitsReadings?: boolean;
}

/** A zoom shows part of the period, which is kept to go back to. */
export type Period = ({ name: RollingName } | CustomPeriod) & { zoom?: TimeWindow };

/** Epoch seconds. The end is not included. */
export interface TimeWindow {
  start: number;
  end: number;
}

export interface ViewerTime {
  nowSeconds: number;
  timeZone: string;
}

const DEFAULT_PERIOD = { name: '7 days' } as const;
const SAMPLE_YEARS = 20;

function isRolling(name: string | null): name is RollingName {
  return name !== null && Object.hasOwn(ROLLING_DAYS, name);
}

export function lastThirtyDays({ nowSeconds, timeZone }: ViewerTime): CustomPeriod {
  const today = dayAt(nowSeconds, timeZone);

  return { name: 'Custom', startDate: addDays(today, -30), endDate: today };
}

/** Samples are weeks or seasons apart, so their chart opens on the whole record. */
export function samplingPeriod(time: ViewerTime): CustomPeriod {
  const { endDate } = lastThirtyDays(time);
  const startDate = `${Number(endDate.slice(0, 4)) - SAMPLE_YEARS}-01-01`;

  return { name: 'Custom', startDate, endDate, fitsReadings: true };
}

/** What a record's UTC dates span. The period has a day to spare at each end, for the viewer's zone. */
export function describeRecord(
  dates: readonly string[],
): { text: string; period: CustomPeriod } | undefined {
  const days = dates.map((date) => date.slice(0, 10)).sort();
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last) return undefined;

  const [from, to] = [first, last].map((day) =>
    formatDay(day, { month: 'short', year: 'numeric' }),
  );

  return {
    text: from === to ? `Data from ${from}` : `Data from ${from} to ${to}`,
    period: { name: 'Custom', startDate: addDays(first, -1), endDate: addDays(last, 1) },
  };
}

/** Why these days cannot be charted, or null when they can. */
export function rangeProblem(startDate: string, endDate: string): string | null {
  if (!isDay(startDate)) return 'The start date is not a valid date.';
  if (!isDay(endDate)) return 'The end date is not a valid date.';

  return startDate > endDate ? 'The start date must not be after the end date.' : null;
}

export interface PeriodReading {
  period: Period;
  /** What was wrong with the address, when `period` is only the fallback. */
  problem: string | null;
}

/** Reads `period`, `startDate`, `endDate` and `date`, the day that the period ends with. */
export function readPeriod(
  query: URLSearchParams,
  time: ViewerTime,
  fallback: Period = DEFAULT_PERIOD,
): PeriodReading {
  const name = query.get('period');
  const date = query.get('date');

  if (date !== null) {
    if (!isDay(date)) return { period: fallback, problem: 'The date is not a valid date.' };

    const startDate = addDays(date, 1 - ROLLING_DAYS[isRolling(name) ? name : '7 days']);
    return { period: { name: 'Custom', startDate, endDate: date }, problem: null };
  }

  if (isRolling(name)) return { period: { name }, problem: null };
  if (name !== 'Custom' && !query.has('startDate') && !query.has('endDate')) {
    return { period: fallback, problem: name === null ? null : 'The period is not a known one.' };
  }

  const usual = lastThirtyDays(time);
  const startDate = query.get('startDate') ?? usual.startDate;
  const endDate = query.get('endDate') ?? addDays(usual.endDate, Number(query.has('startDate')));
  const problem = rangeProblem(startDate, endDate);

  return { period: problem ? fallback : { name: 'Custom', startDate, endDate }, problem };
}

/** The query parameters that name a period. */
export function periodQuery(period: Period): Record<string, string> {
  return period.name === 'Custom'
    ? { period: period.name, startDate: period.startDate, endDate: period.endDate }
    : { period: period.name };
}

/** Whether it ends now, and so takes in each new reading. */
export function followsClock({ name, zoom }: Period): boolean {
  return name !== 'Custom' && !zoom;
}

export function periodWindow(period: Period, { nowSeconds, timeZone }: ViewerTime): TimeWindow {
  if (period.zoom) return period.zoom;
  if (period.name !== 'Custom') {
    return { start: nowSeconds - ROLLING_DAYS[period.name] * DAY_SECONDS, end: nowSeconds };
  }

  return {
    start: startOfDay(period.startDate, timeZone),
    end: startOfDay(addDays(period.endDate, 1), timeZone),
  };
}

/** The dates to ask the API for. A rolling period's move only once an hour, so its reply is reused. */
export function requestDates(
  period: Period,
  time: ViewerTime,
): { startDate: string; endDate?: string } {
  const { start, end } = periodWindow(period, time);

  return followsClock(period)
    ? { startDate: toIsoTime(Math.floor(start / HOUR_SECONDS) * HOUR_SECONDS) }
    : { startDate: toIsoTime(start), endDate: toIsoTime(end - 1) };
}

/** The dates of just what is drawn, for figures that must agree with it. */
export function exactDates(period: Period, time: ViewerTime): ReturnType<typeof requestDates> {
  return { ...requestDates(period, time), startDate: toIsoTime(periodWindow(period, time).start) };
}

/** The days that a period touches: 'Sep 3 – Sep 9, 2023', or '09-03-23 – 09-09-23'. */
export function formatPeriod(period: Period, time: ViewerTime, inDigits = false): string {
  const { start, end } = periodWindow(period, time);

  return (inDigits ? formatDaysInDigits : formatDays)(
    dayAt(start, time.timeZone),
    dayAt(end - 1, time.timeZone),
  );
}

/** The viewer's years that a window touches, so many years back: '2019', or '2018–19'. */
export function nameYear({ start, end }: TimeWindow, timeZone: string, yearsBack: number): string {
  const [first, last] = [start, end - 1].map(
    (timestamp) => Number(dayAt(timestamp, timeZone).slice(0, 4)) - yearsBack,
  );

  return first === last ? `${first}` : `${first}–${String(last).slice(2)}`;
}
