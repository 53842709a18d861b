import { TZDateMini } from '@date-fns/tz';
import { DAY_SECONDS, toIsoTime } from '@tern/shared/domain';

/** A calendar day as `YYYY-MM-DD`. It belongs to no zone until it is turned into an instant. */
export type Day = string;

export const FIRST_DAY = '1900-01-01';
export const LAST_DAY = '2199-12-31';

export function utcMidnight(day: Day): number {
  return Date.parse(`${day}T00:00:00Z`) / 1000;
}

export function addDays(day: Day, count: number): Day {
  return toIsoTime(utcMidnight(day) + count * DAY_SECONDS).slice(0, 10);
}

export function isDay(text: string | null): text is Day {
  if (text === null || !/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  if (text < FIRST_DAY || text > LAST_DAY || Number.isNaN(utcMidnight(text))) return false;

  // Date.parse turns February 30 into a day in March.
  return addDays(text, 0) === text;
}

/** A date whose getters read the clock on the wall in that zone. */
export function inZone(timestamp: number, timeZone: string): Date {
  return new TZDateMini(timestamp * 1000, timeZone);
}

export function startOfDay(day: Day, timeZone: string): number {
  const [year = 0, month = 1, date = 1] = day.split('-').map(Number);

  return new TZDateMini(year, month - 1, date, timeZone).getTime() / 1000;
}

export function formatDay(day: Day, options: Intl.DateTimeFormatOptions): string {
  return new Date(utcMidnight(day) * 1000).toLocaleDateString('en-US', {
    ...options,
    timeZone: 'UTC',
  });
}

/** 'Sep 3 – Sep 9, 2023'. */
export function formatDays(first: Day, last: Day): string {
  const short = { month: 'short', day: 'numeric' } as const;
  const long = { ...short, year: 'numeric' } as const;
  const isOneYear = first.slice(0, 4) === last.slice(0, 4);

  if (first === last) return formatDay(last, long);
  return `${formatDay(first, isOneYear ? short : long)} – ${formatDay(last, long)}`;
}

/** '09-03-23 – 09-09-23'. */
export function formatDaysInDigits(first: Day, last: Day): string {
  return [first, last].map((day) => `${day.slice(5)}-${day.slice(2, 4)}`).join(' – ');
}
