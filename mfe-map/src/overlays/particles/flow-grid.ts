import { flowAt, type Flow } from './flow';

export const CELL_PX = 3;

/** The flow under each cell of the screen, in m/s rightward and downward. NaN where there is none. */
export interface FlowGrid {
  columns: number;
  rows: number;
  right: Float32Array;
  down: Float32Array;
  /** The cells that have a flow. */
  wet: number[];
}

export interface GridView {
  columns: number;
  rows: number;
  west: number;
  north: number;
  metersPerPixel: number;
  isWater: (cell: number) => boolean;
}

export function buildFlowGrid(flows: readonly Flow[], view: GridView): FlowGrid {
  const { columns, rows, west, north, metersPerPixel, isWater } = view;
  const right = new Float32Array(columns * rows).fill(NaN);
  const down = new Float32Array(columns * rows);
  const wet: number[] = [];

  for (let cell = 0; cell < right.length; cell++) {
    if (!isWater(cell)) continue;

    const x = west + ((cell % columns) + 0.5) * CELL_PX * metersPerPixel;
    const y = north - (Math.floor(cell / columns) + 0.5) * CELL_PX * metersPerPixel;
    let velocity: ReturnType<typeof flowAt>;

    // The last lake lies on top, as its colours do.
    for (const flow of flows) velocity = flowAt(flow, x, y) ?? velocity;
    if (!velocity) continue;

    right[cell] = velocity[0];
    down[cell] = -velocity[1];
    wet.push(cell);
  }

  return { columns, rows, right, down, wet };
}

/** The cell under a pixel, or -1 where nothing flows. */
export function cellAt({ columns, right }: FlowGrid, x: number, y: number): number {
  const column = Math.floor(x / CELL_PX);
  const cell = Math.floor(y / CELL_PX) * columns + column;

  return column >= 0 && column < columns && !Number.isNaN(right[cell] ?? NaN) ? cell : -1;
}
