import { fullYear, midnight, monthOf } from '../cells/dates';
import { isMissing } from '../cells/numbers';
import { clockOf, parseClock, parseStamp, type Stamp } from '../cells/stamps';
import { zoneInHeading } from '../cells/zones';
import { quote } from '../quote';
import type { Cell, Row } from '../sources/table';
import { leaveOut, takeRole, type Column } from './columns';
import { Fault } from './fault';
import { holdsHalves, withHalfOfDay } from './half-of-day';
import { findStatedTimes, type StatedTimes } from './stated-times';

/** The columns that together give a row's time. */
export interface TimeColumns extends StatedTimes {
  used: Column[];
  read(cells: Cell[]): Stamp | Fault;
}

type Part = (cells: Cell[]) => Stamp | Fault;

const statements = ({ name, unitCell }: Column): string => `${name} ${unitCell}`;
const zoneOf = (column: Column): string | undefined => zoneInHeading(statements(column)).zone;

function stampsIn({ sample }: Column, parse = parseStamp): Stamp[] {
  return sample.flatMap((cell) => parse(cell) ?? []);
}

function fromDateColumn({ index }: Column): Part {
  return (cells) => {
    const cell = cells[index] ?? '';
    const stamp = parseStamp(cell);

    if (stamp?.date !== undefined) return stamp;
    if (/^[2-5]\d{4}([.,]\d+)?$/.test(String(cell))) {
      return new Fault(`${quote(cell)} looks like a spreadsheet's day number; format it as a date`);
    }
    return new Fault(cell === '' ? 'it has no date' : `${quote(cell)} is not a date`);
  };
}

function fromClockColumn({ index }: Column): Part {
  return (cells) => {
    const cell = cells[index] ?? '';
    if (isMissing(cell)) return {};

    const stamp = parseClock(cell);

    return stamp?.clock === undefined ? new Fault(`${quote(cell)} is not a time of day`) : stamp;
  };
}

function textsIn(cells: Cell[], columns: (Column | undefined)[]): string[] {
  return columns.map((column) => (column ? String(cells[column.index] ?? '') : '0'));
}

function fromDateParts(columns: Column[]): Part {
  return (cells) => {
    const [year = '', month = '', day = ''] = textsIn(cells, columns);
    const date = midnight(fullYear(year), monthOf(month), Number(day));

    return date === undefined
      ? new Fault(`${quote(`${year} ${month} ${day}`)} is not a date`)
      : { date };
  };
}

function fromClockParts(columns: (Column | undefined)[]): Part {
  return (cells) => {
    const texts = textsIn(cells, columns);
    const [hour = 0, minute = 0, second = 0] = texts.map(Number);
    const isWhole = /^\d\d?:\d\d?:\d\d?(\.\d+)?$/.test(texts.join(':'));
    const clock = isWhole ? clockOf(hour, minute, Math.floor(second)) : undefined;

    return clock === undefined
      ? new Fault(`${quote(texts.join(':'))} is not a time of day`)
      : { clock };
  };
}

function joined(readDate: Part, readClock: Part): Part {
  return (cells) => {
    const date = readDate(cells);
    if (date instanceof Fault) return date;

    const clock = readClock(cells);

    return clock instanceof Fault
      ? clock
      : { date: date.date, clock: clock.clock, offset: clock.offset };
  };
}

function choose(columns: Column[]): Pick<TimeColumns, 'used' | 'read'> | undefined {
  const all = columns.filter(({ role }) => role === 'time');
  const mapped = all.filter(({ mapping }) => mapping?.role);
  const times = [...mapped, ...all];
  const dated = times.filter((column) => stampsIn(column).some(({ date }) => date !== undefined));
  // A spreadsheet may write midnight after every date, beside the real time of day.
  const full = dated.filter((column) => stampsIn(column).some(({ clock }) => clock));
  const isZoned = (column: Column): boolean =>
    zoneOf(column) !== undefined || stampsIn(column).some(({ offset }) => offset !== undefined);
  const whole = full.find(({ mapping }) => mapping?.role) ?? full.find(isZoned) ?? full[0];

  if (whole) return { used: [whole], read: fromDateColumn(whole) };

  const [year, month, day, hour, minute, second] = (
    ['year', 'month', 'day', 'hour', 'minute', 'second'] as const
  ).map((role) => takeRole(columns, role));
  const parts = year && month && day ? [year, month, day] : undefined;
  const date = dated[0] ?? (parts ? undefined : times[0]);
  const readDate = date ? fromDateColumn(date) : parts && fromDateParts(parts);
  const dates = date ? [date] : (parts ?? []);
  const clock = times.find((one) => one !== date && !dated.includes(one));

  if (!readDate) return undefined;
  if (clock) return { used: [...dates, clock], read: joined(readDate, fromClockColumn(clock)) };
  if (!hour) return { used: dates, read: readDate };

  if (hour.sample.some((cell) => String(cell).includes(':'))) {
    return { used: [...dates, hour], read: joined(readDate, fromClockColumn(hour)) };
  }

  const clocks = [hour, minute, second];

  return {
    used: [...dates, ...clocks.flatMap((one) => one ?? [])],
    read: joined(readDate, fromClockParts(clocks)),
  };
}

const TIME_ROLES = ['time', 'year', 'month', 'day', 'hour', 'minute', 'second'];

/** AM and PM go with the nearest column of times on their left, where there is one. */
function halfFor(halves: Column[], used: Column[], others: Column[]): Column | undefined {
  const times = others.filter(({ role }) => TIME_ROLES.includes(role));
  const isIso = used.some(({ sample }) =>
    sample.some((cell) => /\dT\d.*(Z|[-+]\d\d:?\d\d)$|^\d{9,}/.test(String(cell))),
  );

  return halves.find((half) => {
    const owner = times.findLast(({ index }) => index < half.index);

    return !isIso && (!owner || used.includes(owner));
  });
}

export function findTimeColumns(columns: Column[], titles: Row[]): TimeColumns | undefined {
  const halves = columns.filter(holdsHalves);
  const others = columns.filter((column) => !halves.includes(column));
  const chosen = choose(others);
  if (!chosen) return undefined;

  const half = halfFor(halves, chosen.used, others);
  const used = half ? [...chosen.used, half] : chosen.used;

  for (const column of halves) column.role = 'time';
  for (const column of columns.filter(({ role }) => TIME_ROLES.includes(role))) {
    if (!used.includes(column)) leaveOut(column, `The time is read from "${used[0]?.name}".`);
    else if (column.role === 'time') column.report = { name: column.name, role: 'time' };
  }
  return {
    ...findStatedTimes(used.map(statements), titles),
    used,
    read: half
      ? (cells) => withHalfOfDay(chosen.read(cells), cells[half.index] ?? '')
      : chosen.read,
  };
}
