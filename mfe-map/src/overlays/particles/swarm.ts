import { CELL_PX, cellAt, type FlowGrid } from './flow-grid';

/** The rates below are for one step. A frame takes as many steps as it lasted. */
export const STEP_MS = 1000 / 30;

/** Pixels for each m/s of wind. */
const SPEED_FACTOR = 0.21;
/** The chance that a particle starts again elsewhere, and what is added to it at full speed. */
const DROP_RATE = 0.02;
const DROP_BUMP = 0.01;

export interface Pace {
  /** Speeds are multiplied by this, so that a current moves as visibly as a wind. */
  gain: number;
  /** Full speed, in m/s. */
  top: number;
}

export type Stroke = (fromX: number, fromY: number, x: number, y: number, speed: number) => void;

/** Each particle's x and y in pixels. NaN until it is first put on the water. */
export function createSwarm(count: number): Float32Array {
  return new Float32Array(count * 2).fill(NaN);
}

/** Moves every particle with the flow, and tells `stroke` of each move that stays on the water. */
export function advance(
  swarm: Float32Array,
  grid: FlowGrid,
  { gain, top }: Pace,
  steps: number,
  stroke: Stroke,
  random: () => number = Math.random,
): void {
  const reach = SPEED_FACTOR * gain * steps;

  for (let at = 0; at < swarm.length; at += 2) {
    const fromX = swarm[at] ?? NaN;
    const fromY = swarm[at + 1] ?? NaN;
    const cell = cellAt(grid, fromX, fromY);
    const right = grid.right[cell] ?? NaN;
    const down = grid.down[cell] ?? NaN;
    const speed = Math.sqrt(right * right + down * down);
    const x = fromX + right * reach;
    const y = fromY + down * reach;

    if (cellAt(grid, x, y) >= 0 && random() > (DROP_RATE + (DROP_BUMP * speed) / top) * steps) {
      stroke(fromX, fromY, x, y, speed);
      swarm[at] = x;
      swarm[at + 1] = y;
    } else {
      const start = grid.wet[Math.floor(random() * grid.wet.length)] ?? NaN;

      swarm[at] = ((start % grid.columns) + random()) * CELL_PX;
      swarm[at + 1] = (Math.floor(start / grid.columns) + random()) * CELL_PX;
    }
  }
}
