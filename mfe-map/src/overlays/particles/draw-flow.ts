import { CELL_PX, cellAt, type FlowGrid } from './flow-grid';
import { advance, type Pace } from './swarm';

/** What is left of a trail after one step. A canvas rounds to 8 bits, so a gentler fade leaves a haze. */
const FADE = 0.88;
/** The least water to each particle. Any denser, they would hide the colour that gives the speed. */
const ROOM_PX2 = 64;
const ARROW_GAP_PX = 24;

export interface FlowStyle extends Pace {
  /** From this speed the water's colour is dark, and marks on it are white. */
  darkFrom: number;
}

function strokeBoth(context: CanvasRenderingContext2D, onLight: Path2D, onDark: Path2D): void {
  context.strokeStyle = '#10283A';
  context.stroke(onLight);
  context.strokeStyle = '#FFFFFF';
  context.stroke(onDark);
}

export function drawParticles(
  context: CanvasRenderingContext2D,
  swarm: Float32Array,
  grid: FlowGrid,
  style: FlowStyle,
  steps: number,
): void {
  const [onLight, onDark] = [new Path2D(), new Path2D()];
  const fitting = Math.ceil((grid.wet.length * CELL_PX ** 2) / ROOM_PX2);

  advance(swarm.subarray(0, fitting * 2), grid, style, steps, (fromX, fromY, x, y, speed) => {
    const path = speed < style.darkFrom ? onLight : onDark;

    path.moveTo(fromX, fromY);
    path.lineTo(x, y);
  });

  context.globalCompositeOperation = 'destination-out';
  context.globalAlpha = 1 - FADE ** steps;
  context.fillRect(0, 0, grid.columns * CELL_PX, grid.rows * CELL_PX);

  context.globalCompositeOperation = 'source-over';
  context.globalAlpha = 0.65;
  // A line of one device pixel is drawn many times faster than a wider one.
  context.lineWidth = 1 / context.getTransform().a;
  strokeBoth(context, onLight, onDark);
}

/** The still picture: evenly spaced arrows that point downstream. */
export function drawArrows(
  context: CanvasRenderingContext2D,
  grid: FlowGrid,
  { darkFrom }: FlowStyle,
): void {
  const [onLight, onDark] = [new Path2D(), new Path2D()];
  const arrow = new Path2D('M-6 0H6M2.5 -3L6 0L2.5 3');

  for (let y = ARROW_GAP_PX / 2; y < grid.rows * CELL_PX; y += ARROW_GAP_PX) {
    for (let x = ARROW_GAP_PX / 2; x < grid.columns * CELL_PX; x += ARROW_GAP_PX) {
      const cell = cellAt(grid, x, y);
      const [right, down] = [grid.right[cell] ?? 0, grid.down[cell] ?? 0];
      const speed = Math.hypot(right, down);
      const [cos, sin] = [right / speed, down / speed];
      const fits = [-7, 7].every((px) => cellAt(grid, x + px * cos, y + px * sin) >= 0);

      if (fits) {
        (speed < darkFrom ? onLight : onDark).addPath(arrow, {
          a: cos,
          b: sin,
          c: -sin,
          d: cos,
          e: x,
          f: y,
        });
      }
    }
  }

  context.clearRect(0, 0, grid.columns * CELL_PX, grid.rows * CELL_PX);
  Object.assign(context, { globalAlpha: 0.85, lineWidth: 1.25, lineCap: 'round' });
  strokeBoth(context, onLight, onDark);
}
