import { ALL_TIME } from '../../exports';
import { noResults, queryError } from '../errors';
import { isTime, type Column, type Table } from '../tables/table';
import type { Wanted } from './compare';
import { columnNamed, type Constraint } from './parse';
import { parseNumber, parseTime, shifted } from './times';

export interface Context {
  nowSeconds: number;
  signal?: AbortSignal;
}

async function findExtreme(
  table: Table,
  column: Column,
  which: 'min' | 'max',
  signal: Context['signal'],
): Promise<number> {
  const isOrdered = column.name === 'time';
  if (isOrdered && which === 'max' && typeof table.lastTime === 'number') return table.lastTime;

  let extreme: number | undefined;

  for await (const rows of table.scan({ columns: [column], shown: [], ...ALL_TIME, signal })) {
    for (const [cell] of rows) {
      if (typeof cell === 'number') extreme = Math[which](extreme ?? cell, cell);
    }
    if (isOrdered && which === 'min') break;
  }

  if (extreme === undefined) throw noResults(`${column.name} has no values`);
  return extreme;
}

function readText({ column, value }: Constraint): string {
  try {
    const text: unknown = JSON.parse(value);
    if (typeof text === 'string') return text;
  } catch {
    // The message below says what is wanted.
  }
  throw queryError(
    `For constraints of String variables, the right-hand-side value must be surrounded by double quotes. Bad constraint: ${column.name}`,
  );
}

/** Gives what reads the right-hand sides of one query's constraints. */
export function valueReader(
  table: Table,
  { nowSeconds, signal }: Context,
): (constraint: Constraint) => Promise<Wanted> {
  // Each of these may cost a scan, which a query must not be able to ask for again and again.
  const extremes = new Map<string, number>();

  async function readNumber(column: Column, text: string): Promise<number | undefined> {
    const [, call = '', which, name = '', shift = ''] =
      /^((min|max)\((\w+)\))(.*)$/s.exec(text) ?? [];

    if (which !== 'min' && which !== 'max') {
      return isTime(column) ? parseTime(text, nowSeconds) : parseNumber(text);
    }

    const other = columnNamed(table.columns, name);
    const extreme = extremes.get(call) ?? (await findExtreme(table, other, which, signal));

    extremes.set(call, extreme);
    return shifted(extreme, shift);
  }

  return async (constraint) => {
    const { column, operator, value } = constraint;

    if (column.type === 'String') return readText(constraint);
    if (value === 'NaN') return null;

    const number = await readNumber(column, value.replace(/^"(.*)"$/s, '$1'));
    if (number !== undefined) return number;

    const expected = isTime(column)
      ? 'a time such as 2026-07-01T14:00:00Z, epoch seconds, now-7days or max(time)-1day'
      : 'a number or NaN';
    throw queryError(`Bad constraint "${column.name}${operator}${value}": expected ${expected}.`);
  };
}
