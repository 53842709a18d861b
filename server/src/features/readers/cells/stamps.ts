import { DAY_SECONDS, HOUR_SECONDS } from '@tern/shared/domain';
import type { Cell } from '../sources/table';
import { parseDate, type WrittenDate } from './dates';
import { parseOffset } from './zones';

/** What a cell says of a time. It has a date, a clock or both. */
export interface Stamp {
  date?: WrittenDate;
  /** Seconds since midnight. */
  clock?: number;
  /** Seconds east of Greenwich. */
  offset?: number;
}

const LONGEST = 80;
const CLOCK =
  /(?:^|T|,? +(?:at +|- +)?|_)(\d\d?)(?:[:h](\d\d)(?::(\d\d)(?:[.,]\d+)?)?|(?= ?[ap]\.?m))(?: ?([ap])\.?m\.?)? ?(.*)$/i;
const COMPACT = /^((?:19|20)\d{6})[T _]?(\d\d)(\d\d)(\d\d)?(Z|[-+]\d+)?$/i;
const EPOCH = /^\d{9,10}(\.\d+|\d{3})?$/;

export function clockOf(hour: number, minute: number, second: number): number | undefined {
  const clock = hour * HOUR_SECONDS + minute * 60 + second;

  // Loggers end the day with 24:00.
  return minute < 60 && second < 60 && clock <= DAY_SECONDS ? clock : undefined;
}

function fromEpoch(text: string): Stamp {
  const time = Math.floor(Number(text) / (/^\d{12}/.test(text) ? 1000 : 1));
  const clock = time % DAY_SECONDS;

  return { date: time - clock, clock, offset: 0 };
}

let last: { text: string; date: WrittenDate | undefined } = { text: '', date: undefined };

/** Row after row has the same date. */
function dateOf(text: string): WrittenDate | undefined {
  if (text !== last.text) last = { text, date: parseDate(text) };
  return last.date;
}

function fromText(text: string): Stamp | undefined {
  const match = CLOCK.exec(text);
  const date = match?.index === 0 ? undefined : dateOf(text.slice(0, match?.index));

  if (!match) return date === undefined ? undefined : { date };
  if (match.index > 0 && date === undefined) return undefined;

  const [, hours, minute = 0, second = 0, half, zone] = match;
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  const clock = clockOf(hour, Number(minute), Number(second));
  const offset = zone ? parseOffset(zone) : undefined;

  if (clock === undefined || (zone && offset === undefined)) return undefined;
  return half && Number(hours) > 12 ? undefined : { date, clock, offset };
}

export function parseStamp(cell: Cell): Stamp | undefined {
  const text = String(cell);
  if (text.length > LONGEST) return undefined;

  const stamp = fromText(text);
  if (stamp) return stamp;

  const plain = text.replace(/^'/, '').replace(/\s+/g, ' ');
  const [, date, hour, minute, second = '00', zone = ''] = COMPACT.exec(plain) ?? [];

  if (date) return fromText(`${date} ${hour}:${minute}:${second}${zone}`);
  if (EPOCH.test(plain)) return fromEpoch(plain);
  return fromText(plain.replace(/(?<=\d{4} \d\d?)\.(\d\d)\.(\d\d)$/, ':$1:$2'));
}

/** Beside a column of dates, 930 and 1040 are times of day too. */
export function parseClock(cell: Cell): Stamp | undefined {
  return parseStamp(String(cell).replace(/^(\d\d?)(\d\d)$/, '$1:$2'));
}
