import type { Box } from './boxes';

const CELL_PX = 64;

/** Every box reaches at least this far, so that those within the cluster radius find each other. */
const MARGIN_PX = 20;

/** No map is this many cells high, even at its closest zoom. */
const ROWS = 2 ** 25;

function cellsUnder({ x, y, width, height }: Box): number[] {
  const cell = (px: number): number => Math.floor(px / CELL_PX);
  const reachX = Math.max(width / 2, MARGIN_PX);
  const reachY = Math.max(height / 2, MARGIN_PX);
  const cells: number[] = [];

  for (let column = cell(x - reachX); column <= cell(x + reachX); column++) {
    for (let row = cell(y - reachY); row <= cell(y + reachY); row++)
      cells.push(column * ROWS + row);
  }
  return cells;
}

/** Finds what lies near a box without looking at everything. */
export class Grid<Item> {
  private readonly cells = new Map<number, Item[]>();
  private readonly items: Item[] = [];

  add(box: Box, item: Item): void {
    this.items.push(item);
    for (const key of cellsUnder(box)) this.cells.set(key, [...(this.cells.get(key) ?? []), item]);
  }

  /** An item may be listed more than once. */
  near(box: Box): Item[] {
    return cellsUnder(box).flatMap((key) => this.cells.get(key) ?? []);
  }

  all(): readonly Item[] {
    return this.items;
  }
}
