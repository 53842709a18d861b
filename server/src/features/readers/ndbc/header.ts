import { quote } from '../quote';
import { findColumn, layerOf, modernName, type Column } from './columns';
import type { Line } from './lines';

/** MM is the month and mm the minute. */
export const TIME_NAMES = ['YY', 'YYYY', 'MM', 'DD', 'hh', 'mm', 'hhmm'];

export interface Field {
  name: string;
  index: number;
  column: Column;
}

export interface Header {
  names: string[];
  fields: Field[];
  /** A current profiler's rows stop after the last layer that it has. */
  isLayered: boolean;
  readTime: (cells: string[]) => number;
  /** Why a column is left out, by its name. */
  problems: Map<string, string>;
}

export function isNdbcHeader(text: string): boolean {
  return /^#?\s*(STN\s+LAT\s+LON\s+)?(YY){1,2}\s+MM\s+DD\s+hh/i.test(text.slice(0, 100));
}

function words(line: Line): string[] {
  return line.text.replace(/^#\s*/, '').split(/\s+/);
}

/** Older archives have no row of units. */
export function readHeader(nameLine: Line, unitLine: Line | undefined): Header {
  const names = words(nameLine).map((name, index, all) =>
    // The minute is the MM that follows the hour.
    /^mm$/i.test(name) && /^hh$/i.test(all[index - 1] ?? '') ? 'mm' : modernName(name),
  );
  const units = unitLine && words(unitLine);
  const readTime = timeReader(names, nameLine);

  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated) throw new Error(`the header has ${quote(repeated)} twice`);

  const fields: Field[] = [];
  const problems = new Map<string, string>();

  names.forEach((name, index) => {
    if (TIME_NAMES.includes(name)) return;

    const column = findColumn(name);
    const unit = units?.[index]?.toLowerCase();

    if (!column) problems.set(name, `the column ${quote(name)} is not known`);
    else if (unit && !column.units.some((usual) => usual.toLowerCase() === unit)) {
      problems.set(name, `${name} is in ${quote(unit)}, not ${column.units[0]}`);
    } else fields.push({ name, index, column });
  });

  return { names, fields, isLayered: names.some(layerOf), readTime, problems };
}

function timeReader(names: string[], line: Line): Header['readTime'] {
  const yearName = names.includes('YYYY') ? 'YYYY' : 'YY';
  const wanted = [yearName, 'MM', 'DD', names.includes('hhmm') ? 'hhmm' : 'hh'];

  if (!wanted.every((name) => names.includes(name))) {
    throw new Error(`line ${line.number} is not a header with YY MM DD hh: ${quote(line.text)}`);
  }

  const indexes = [...wanted, 'mm'].map((name) => names.indexOf(name)).filter((at) => at >= 0);

  return (cells) => toEpochSeconds(indexes.map((index) => cells[index]).join(' '));
}

function toEpochSeconds(text: string): number {
  const spaced = text.replace(/ (\d\d)(\d\d)$/, ' $1 $2');
  const match = /^(\d{4}|\d\d) (\d\d?) (\d\d?) (\d\d?)(?: (\d\d?))?$/.exec(spaced) ?? [];
  const [year = NaN, month = NaN, day = NaN, hour = NaN, minute = 0] = match
    .slice(1)
    .map((part: string | undefined) => Number(part ?? 0));

  // Two-digit years were used until 1998.
  const fullYear = year >= 70 && year < 100 ? 1900 + year : year;
  const date = new Date(Date.UTC(fullYear, month - 1, day, hour, minute));
  const isReal = date.getUTCMonth() === month - 1 && hour < 24 && minute < 60 && fullYear >= 1970;

  if (!isReal) throw new Error(`${quote(text)} is not a time`);
  return date.getTime() / 1000;
}
