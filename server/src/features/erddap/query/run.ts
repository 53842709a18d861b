import { ALL_TIME } from '../../exports';
import type { Cell, Column, Table } from '../tables/table';
import { meets, type Wanted } from './compare';
import { parseQuery, type Operator } from './parse';
import { applySteps, type Batches } from './steps';
import { valueReader, type Context } from './values';

export interface Result {
  columns: readonly Column[];
  batches: Batches;
}

interface Test {
  column: Column;
  operator: Operator;
  wanted: Wanted;
}

/** A sort holds its rows in memory, and holds up every other request while it runs. */
const MAX_SORTED_ROWS = 250_000;

function timeRange(tests: readonly Test[]): typeof ALL_TIME {
  let { start, end } = ALL_TIME;

  for (const { column, operator, wanted } of tests) {
    if (column.name !== 'time' || typeof wanted !== 'number') continue;

    if (/^[>=]/.test(operator)) start = Math.max(start, Math.ceil(wanted));
    if (/^[<=]/.test(operator)) end = Math.min(end, Math.floor(wanted));
  }
  return { start, end };
}

/** Checks a tabledap query, and gives rows that are read as they are taken. */
export async function runQuery(
  table: Table,
  raw: string,
  context: Context & { maxValues: number },
): Promise<Result> {
  const { columns: shown, constraints, steps } = parseQuery(raw, table.columns);
  const readValue = valueReader(table, context);
  const tests: Test[] = [];

  for (const constraint of constraints) {
    tests.push({ ...constraint, wanted: await readValue(constraint) });
  }

  const columns = [...new Set([...shown, ...tests.map(({ column }) => column)])];
  const checks = tests.map(({ column, operator, wanted }) => {
    const place = columns.indexOf(column);

    return (row: Cell[]) => meets(row[place] ?? null, operator, wanted);
  });
  const isOneRow = steps[0]?.name === 'distinct' && shown.every(({ isConstant }) => isConstant);

  async function* matching(): AsyncGenerator<Cell[][]> {
    const { signal } = context;

    for await (const rows of table.scan({ columns, shown, ...timeRange(tests), signal })) {
      const kept = rows.filter((row) => checks.every((check) => check(row)));

      yield kept.map((row) => row.slice(0, shown.length));
      if (isOneRow && kept.length > 0) return;
    }
  }

  const maxRows = Math.min(MAX_SORTED_ROWS, Math.ceil(context.maxValues / shown.length));
  return { columns: shown, batches: applySteps(matching(), steps, shown, maxRows) };
}
