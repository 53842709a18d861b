import { tooMuchData } from '../errors';
import type { Cell, Column } from '../tables/table';
import { compareCells } from './compare';
import type { Step } from './parse';

type Rows = Cell[][];
export type Batches = AsyncIterable<Rows> | Iterable<Rows>;

const ROWS_PER_BATCH = 2000;

/** The steps that keep only each group's lowest row (-1), its highest (1), or both. */
const EXTREMES: Partial<Record<Step['name'], number[]>> = {
  orderByMin: [-1],
  orderByMax: [1],
  orderByMinMax: [-1, 1],
};

function sortRows(rows: Rows, { name, keys }: Step): Rows {
  const sign = name === 'orderByDescending' ? -1 : 1;

  return rows.sort((a, b) => {
    for (const key of keys) {
      const order = compareCells(a[key] ?? null, b[key] ?? null);
      if (order !== 0) return sign * order;
    }
    return 0;
  });
}

/** Keeps the rows that the step needs, and no others. */
class Keeper {
  private readonly kept = new Map<string | number, Cell[]>();

  constructor(private readonly step: Step) {}

  get size(): number {
    return this.kept.size;
  }

  add(rows: Rows): this {
    const { name } = this.step;
    const signs = EXTREMES[name];

    for (const row of rows) {
      if (signs) for (const sign of signs) this.keepExtreme(row, sign);
      else this.kept.set(name === 'distinct' ? JSON.stringify(row) : this.kept.size, row);
    }
    return this;
  }

  sorted(): Rows {
    return sortRows([...this.kept.values()], this.step);
  }

  /** The last key is the one compared, within each group that the others make. */
  private keepExtreme(row: Cell[], sign: number): void {
    const { keys } = this.step;
    const last = keys.at(-1) ?? 0;
    const cell = row[last] ?? null;
    if (cell === null) return;

    const group = JSON.stringify([sign, ...keys.slice(0, -1).map((key) => row[key])]);
    const best = this.kept.get(group);

    if (!best || sign * compareCells(cell, best[last] ?? null) > 0) this.kept.set(group, row);
  }
}

async function* withinEachTime(batches: Batches, step: Step): AsyncGenerator<Rows> {
  for await (const rows of batches) yield new Keeper(step).add(rows).sorted();
}

async function* overAllRows(batches: Batches, step: Step, maxRows: number): AsyncGenerator<Rows> {
  const keeper = new Keeper(step);

  for await (const rows of batches) {
    if (keeper.add(rows).size <= maxRows) continue;

    throw tooMuchData(
      `${step.name} can sort ${maxRows.toLocaleString('en-US')} such rows. Rows come in order of time without it, and then have no limit.`,
    );
  }

  const rows = keeper.sorted();
  for (let at = 0; at < rows.length; at += ROWS_PER_BATCH)
    yield rows.slice(at, at + ROWS_PER_BATCH);
}

/** Rows arrive in order of time, so a step that sorts by time first needs no more than a batch. */
export function applySteps(
  batches: Batches,
  steps: readonly Step[],
  columns: readonly Column[],
  maxRows: number,
): Batches {
  let result = batches;
  let isInTimeOrder = true;

  for (const step of steps) {
    const leading = step.keys.map((key) => columns[key]).find((column) => !column?.isConstant);

    isInTimeOrder &&= leading?.name === 'time' && ['distinct', 'orderBy'].includes(step.name);
    result = isInTimeOrder ? withinEachTime(result, step) : overAllRows(result, step, maxRows);
  }
  return result;
}
