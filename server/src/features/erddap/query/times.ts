import { DAY_SECONDS, HOUR_SECONDS, MINUTE_SECONDS } from '@tern/shared/domain';
import { parseIsoInstant } from '../../observations';

const UNIT_SECONDS: Record<string, number> = {
  milli: 0.001,
  millisecond: 0.001,
  second: 1,
  minute: MINUTE_SECONDS,
  hour: HOUR_SECONDS,
  day: DAY_SECONDS,
  week: 7 * DAY_SECONDS,
};
const UNIT_MONTHS: Record<string, number> = { month: 1, year: 12 };

// A plus sign that was not percent-encoded arrives as a space, here and in an offset or exponent.
const SHIFT =
  /^([-+ ])(\d+(?:\.\d+)?) ?(?:(milli|millisecond|second|minute|hour|day|week|month|year)s?)?$/;
const NUMBER = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;
const ISO = /^(\d{4})-(\d\d?)(?:-(\d\d?)(?:[T ](\d\d?)(?::(\d\d)(?::(\d\d)(\.\d+)?)?)?)?)?(.*)$/is;

export function parseNumber(text: string): number | undefined {
  const signed = text.replace(/e /i, 'e+');

  return NUMBER.test(signed) ? Number(signed) : undefined;
}

/** March 31 less a month is the last day of February. */
function addMonths(time: number, months: number): number {
  const date = new Date(time * 1000);
  const day = date.getUTCDate();

  date.setUTCMonth(date.getUTCMonth() + months);
  if (date.getUTCDate() !== day) date.setUTCDate(0);
  return date.getTime() / 1000;
}

/** Applies what follows `now` or `max(time)`, such as `-7days`. With no unit it is a plain number. */
export function shifted(base: number, shift: string): number | undefined {
  if (shift === '') return base;

  const [, sign, digits, unit = 'second'] = SHIFT.exec(shift) ?? [];
  if (!digits) return undefined;

  const amount = sign === '-' ? -Number(digits) : Number(digits);
  const months = UNIT_MONTHS[unit];
  if (!months) return base + amount * (UNIT_SECONDS[unit] ?? 1);

  const time = Number.isInteger(amount) ? addMonths(base, amount * months) : NaN;
  return Number.isNaN(time) ? undefined : time;
}

/** Epoch seconds, `now-7days`, or as much of an ISO time as is given, in UTC unless it says. */
export function parseTime(text: string, nowSeconds: number): number | undefined {
  if (text.startsWith('now')) return shifted(nowSeconds, text.slice('now'.length));

  const [, year, month = '', day = '1', hour = '0', minute = '00', second = '00', fraction, zone] =
    ISO.exec(text) ?? [];
  if (!year) return parseNumber(text);

  const date = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  const clock = `${hour.padStart(2, '0')}:${minute}:${second}`;
  const time = parseIsoInstant(`${date}T${clock}${zone?.replace(/^ (?=\d)/, '+') || 'Z'}`);

  return typeof time === 'number' ? time + Number(fraction ?? 0) : undefined;
}
