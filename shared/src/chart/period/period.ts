import { DAY_SECONDS, HOUR_SECONDS, toIsoTime } from '@tern/shared/domain';
import { addDays, dayAt, formatDays, isDay, startOfDay, utcMidnight, type Day } from './days';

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

/** Reads `period`, `startDate`, `endDate` and `date`, the UTC day that the period ends with. */
export function readPeriod(
  query: URLSearchParams,
  time: ViewerTime,
  fallback: Period = DEFAULT_PERIOD,
): PeriodReading {
  const name = query.get('period');
  const date = query.get('date');

  if (date !== null) {
    if (!isDay(date)) return { period: fallback, problem: 'The date is not a valid date.' };

    const endDate = dayAt(utcMidnight(date) + DAY_SECONDS - 1, time.timeZone);
    const startDate = addDays(endDate, 1 - ROLLING_DAYS[isRolling(name) ? name : '7 days']);
    return { period: { name: 'Custom', startDate, endDate }, problem: null };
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

/** The days that a period touches: 'Sep 3 – Sep 9, 2023'. */
export function formatPeriod(period: Period, time: ViewerTime): string {
  const { start, end } = periodWindow(period, time);

  return formatDays(dayAt(start, time.timeZone), dayAt(end - 1, time.timeZone));
}
