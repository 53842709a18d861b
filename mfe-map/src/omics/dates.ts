import { toIsoTime } from '@tern/shared/domain';

/** A calendar day as `YYYY-MM-DD`. */
export type Day = string;

/** The first year that two digits stand for. */
const FIRST_SHORT_YEAR = 1970;

export function isDay(text: string | null): text is Day {
  if (text === null || !/^(19|20)\d\d-\d\d-\d\d$/.test(text)) return false;

  // February 30 would become a day in March.
  return new Date(`${text}T00:00Z`).toJSON()?.startsWith(text) ?? false;
}

/** Reads MM-DD-YY. Slashes, single digits, a whole year and `YYYY-MM-DD` are understood too. */
export function parseDay(typed: string): Day | null {
  const text = typed.trim();
  if (isDay(text)) return text;

  const [, month, day, year] =
    /^(\d\d?)[-/. ](\d\d?)[-/. ](\d\d|\d{4})$/.exec(text) ??
    /^(\d\d)(\d\d)(\d\d)$/.exec(text) ??
    [];
  if (!month || !day || !year) return null;

  const century = Number(`19${year}`) >= FIRST_SHORT_YEAR ? '19' : '20';
  const iso = `${year.padStart(4, century)}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;

  return isDay(iso) ? iso : null;
}

/** MM-DD-YY, with the whole year where two digits would be misread. */
export function formatDay(day: Day): string {
  const year = day.slice(0, 4);
  const isShort = Number(year) >= FIRST_SHORT_YEAR && Number(year) < FIRST_SHORT_YEAR + 100;

  return `${day.slice(5)}-${isShort ? year.slice(2) : year}`;
}

export function dayAt(timestamp: number, timeZone: string): Day {
  const parts = new Intl.DateTimeFormat('en-US', {
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
    timeZone,
  }).formatToParts(timestamp * 1000);

  return ['year', 'month', 'day']
    .map((wanted) => parts.find(({ type }) => type === wanted)?.value)
    .join('-');
}

/** A day's first and last second as ISO instants. The zone is UTC or else the browser's own. */
export function dayBounds(day: Day, timeZone: string): [first: string, last: string] {
  const at = (clock: string): number =>
    Date.parse(`${day}T${clock}${timeZone === 'UTC' ? 'Z' : ''}`) / 1000;

  return [toIsoTime(at('00:00:00')), toIsoTime(at('23:59:59'))];
}
