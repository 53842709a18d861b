import type { DateOrder } from '@tern/shared/contract';
import { DAY_SECONDS } from '@tern/shared/domain';

/** Midnight as if it were UTC, in epoch seconds. For 6/2/2010, one for each order that can be. */
export type WrittenDate = number | Partial<Record<DateOrder, number>>;

const MONTHS =
  'january february march april may june july august september october november december'.split(
    ' ',
  );
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+/i;
const NUMERIC = /^(\d{1,4})([-/. ]) ?(\d\d?)\2 ?(\d{1,4})\.?$/;

export function midnight(year: number, month: number, day: number): number | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  const isReal =
    date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;

  return isReal && year >= 1000 && year <= 9999 ? date.getTime() / 1000 : undefined;
}

/** Two digits mean 1969 to 2068, as in POSIX. */
export function fullYear(digits: string): number {
  const year = Number(digits);

  return digits.length === 2 ? year + (year < 69 ? 2000 : 1900) : year;
}

/** From 1. NaN for anything but a month's number or English name. */
export function monthOf(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);

  const word = text.toLowerCase();

  return (word.length >= 3 && MONTHS.findIndex((name) => name.startsWith(word)) + 1) || NaN;
}

function fromParts(year: string, month: string, day: string): number | undefined {
  return midnight(fullYear(year), monthOf(month), Number(day));
}

function withMonthName(text: string): number | undefined {
  const parts = text.replace(/(?<=\d)(st|nd|rd|th)\b|\bof\b/gi, '').match(/\d+|[a-z]+/gi) ?? [];
  const [a = '', b = '', c = ''] = parts;

  if (parts.length !== 3 || /[^\w\s,./-]/.test(text)) return undefined;
  if (/^\D/.test(a)) return fromParts(c, a, b);
  if (/^\d/.test(b)) return undefined;
  return a.length === 4 ? fromParts(a, b, c) : fromParts(c, b, a);
}

export function parseDate(written: string): WrittenDate | undefined {
  const text = written.replace(WEEKDAY, '').replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
  const [, a, , b = '', c = ''] = NUMERIC.exec(text) ?? [];

  if (!a) return withMonthName(text);
  if (a.length === 4) return fromParts(a, b, c);

  const readings = { mdy: fromParts(c, a, b), dmy: fromParts(c, b, a), ymd: undefined };
  const all = c.length <= 2 ? { ...readings, ymd: fromParts(a, b, c) } : readings;

  return (all.mdy ?? all.dmy ?? all.ymd) === undefined ? undefined : all;
}

/** The order that a heading such as 'Date (m/d/y)' states. */
export function statedOrder(text: string): DateOrder | undefined {
  const letters = /(?<![a-z])([dmy])\1*[-/.]([dmy])\2*[-/.]([dmy])\3*(?![a-z])/.exec(
    text.toLowerCase(),
  );

  return (['mdy', 'dmy', 'ymd'] as const).find((order) => order === letters?.slice(1).join(''));
}

export function noonOf(time: number): number {
  return Math.floor(time / DAY_SECONDS) * DAY_SECONDS + DAY_SECONDS / 2;
}
