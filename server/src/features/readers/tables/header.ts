import type { FileMapping } from '@tern/shared/contract';
import { statedOrder } from '../cells/dates';
import { parseStamp } from '../cells/stamps';
import { zoneInHeading } from '../cells/zones';
import { roleOf } from '../columns/heading';
import { findMeasure, isMeasure } from '../columns/measure';
import { mappingFinder } from '../columns/mapping';
import { isFilled, type Cell, type Row } from '../sources/table';
import { isDepthRow } from './stated-depths';

export interface Header {
  names: Row;
  units?: Row;
  /** A logger's row of Avg, Smp, Max and the like. */
  processing?: Row;
  /** A row below the names with each column's depth. */
  depths?: Row;
  /** Whether it has a column of times by name, or else is just the likeliest row. */
  namesTime: boolean;
  /** Every row above the readings, titles included. */
  rows: Row[];
  /** The first rows below it. */
  sample: Row[];
}

const PROCESSING = /^(smp|avg|max|min|tot|std|wvc|tmx|tmn|med|hst)$/i;
const TIME_UNIT = /^(ts|.* since .*|iso ?8601|local|h+:mm.*|units?:?)$/i;

function hasDate({ cells }: Row): boolean {
  return cells.some(
    (cell) => /^\D*\d.*\d/.test(String(cell)) && parseStamp(cell)?.date !== undefined,
  );
}

function isNumeric(cell: Cell): boolean {
  return typeof cell === 'number' || /^[-+<>]?[\d.,]*\d$/.test(cell);
}

function isData(row: Row): boolean {
  // ERDDAP writes 1 for a unit that is no unit.
  return hasDate(row) || row.cells.some((cell) => isNumeric(cell) && String(cell) !== '1');
}

export function isTimeName(cell: Cell): boolean {
  const { role } = roleOf(String(cell));

  return role === 'time' || role === 'year';
}

function isProcessing({ cells }: Row): boolean {
  return cells.filter(isFilled).every((cell) => PROCESSING.test(String(cell)));
}

function isUnits(row: Row, names: Row): boolean {
  const underTimes = row.cells.filter(
    (cell, at) => isFilled(cell) && isTimeName(names.cells[at] ?? ''),
  );
  const isTimeUnit = (text: string): boolean =>
    TIME_UNIT.test(text) ||
    Boolean(statedOrder(text) ?? zoneInHeading(text).zone) ||
    !/\d/.test(text);

  return !isData(row) && !isProcessing(row) && underTimes.map(String).every(isTimeUnit);
}

/** The rows above the names. */
export function titlesOf({ rows, names }: Header): Row[] {
  return rows.slice(0, rows.indexOf(names));
}

/** Finds the row of names below any titles, and the rows of units that follow it. */
export function findHeader(head: Row[], mapping: FileMapping | undefined): Header | undefined {
  const mappingOf = mappingFinder(mapping);
  const isKnown = (name: string): boolean => {
    const found = (mappingOf(name) ?? roleOf(name).role) ? undefined : findMeasure({ name });

    return !found || isMeasure(found) || found.standard_name !== undefined;
  };
  let best: { at: number; score: number; width: number; namesTime: boolean } | undefined;

  for (const [at, row] of head.entries()) {
    const filled = row.cells.filter(isFilled);
    if (filled.length < 2) continue;

    if (hasDate(row) || filled.every(isNumeric)) {
      if (best && best.score >= 20 && row.cells.length >= best.width && filled.length > 2) break;
      continue;
    }

    const names = filled.slice(0, 100).map(String);
    const namesTime = names.some((name) => isTimeName(name) || mappingOf(name)?.role === 'time');
    if (!namesTime && isData(row)) continue;

    const score = (namesTime ? 30 : 0) + 10 * names.filter(isKnown).length + filled.length;
    if (score > (best?.score ?? 0) || (score === best?.score && at === best.at + 1 && namesTime)) {
      best = { at, score, width: filled.length, namesTime };
    }
  }

  const [names, ...below] = best ? head.slice(best.at) : [];
  if (!best || !names) return undefined;

  const header: Header = {
    names,
    namesTime: best.namesTime,
    rows: head.slice(0, best.at + 1),
    sample: below,
  };

  for (let row = below[0]; row; row = below[0]) {
    if (!header.processing && isProcessing(row)) header.processing = row;
    else if (!header.depths && !hasDate(row) && isDepthRow(row)) header.depths = row;
    else if (!header.units && isUnits(row, names)) header.units = row;
    else break;

    header.rows.push(row);
    below.shift();
  }
  return header;
}
