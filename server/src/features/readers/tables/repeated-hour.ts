import { DAY_SECONDS } from '@tern/shared/domain';
import type { Row } from '../sources/table';

interface Held {
  row: Row;
  earlier: number;
  later: number;
  /** Rows with the same key come from one sensor, which reads once at a time. */
  sensor: string;
  site: string;
  time?: number;
}

const MAX_HELD_CELLS = 1_000_000;

function groupBy(rows: Held[], keyOf: (held: Held) => string): Held[][] {
  const groups = new Map<string, Held[]>();

  for (const held of rows) {
    const key = `${Math.round(held.earlier / DAY_SECONDS / 2)} ${keyOf(held)}`;
    const group = groups.get(key) ?? [];

    group.push(held);
    groups.set(key, group);
  }
  return [...groups.values()];
}

/** If the clock goes back exactly once, the rows before that are in summer time. */
function settle(rows: Held[], goesBack: (step: number) => boolean): void {
  const turns = rows.flatMap(({ earlier }, at) => {
    const before = rows[at - 1];

    return before && goesBack(earlier - before.earlier) ? [at] : [];
  });
  const [turn] = turns;

  if (turn === undefined || turns.length > 1) return;
  rows.forEach((held, at) => (held.time ??= at < turn ? held.earlier : held.later));
}

/** Holds the rows of the hour that autumn repeats, until their order tells which pass each is in. */
export class RepeatedHour {
  private readonly held: Held[] = [];
  private cells = 0;
  private lastTime?: number;
  private forwardSteps = 0;

  /** Every other row's time, to learn whether the file runs forward or backward. */
  pass(time: number): void {
    this.forwardSteps += Math.sign(time - (this.lastTime ?? time));
    this.lastTime = time;
  }

  /** False if there is no room for it. */
  hold(held: Held): boolean {
    if ((this.cells += held.row.cells.length) > MAX_HELD_CELLS) return false;

    // A copy, as the cells would keep the whole of their chunk of the file in memory.
    this.held.push(structuredClone(held));
    return true;
  }

  /** A row has no time if the file's order cannot tell. */
  release(): { row: Row; time?: number }[] {
    const forward = this.forwardSteps < 0 ? this.held.toReversed() : this.held;

    for (const rows of groupBy(forward, ({ site }) => site)) {
      const sensors = groupBy(rows, ({ sensor }) => sensor);

      for (const own of sensors) settle(own, (step) => step <= 0);
      // A glider's depth changes from row to row, so only all its rows together show the turn.
      if (
        sensors.length > rows.length / 2 &&
        sensors.length > 4 &&
        rows.every(({ time }) => time === undefined)
      ) {
        settle(rows, (step) => step < 0);
      }
    }
    return this.held;
  }
}
