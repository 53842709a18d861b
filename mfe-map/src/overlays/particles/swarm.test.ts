import { flowAt } from './flow';
import { CELL_PX, buildFlowGrid } from './flow-grid';
import { advance, createSwarm } from './swarm';

const PACE = { gain: 1, top: 13 };
const SIDE = 20 * CELL_PX;

/** Two by two pixels, from -10 to 10 m/s. */
function flowOf(...pixels: number[][]) {
  const filled = pixels.length === 1 ? Array(4).fill(pixels[0]) : pixels;
  const ranges = { uMin: -10, uMax: 10, vMin: -10, vMax: 10 };

  return { width: 2, height: 2, extent: [0, 0, SIDE, SIDE], ...ranges, pixels: filled.flat() };
}

function movesIn(flow, isWater = (cell: number) => cell >= 0) {
  const view = { columns: 20, rows: 20, west: 0, north: SIDE, metersPerPixel: 1, isWater };
  const grid = buildFlowGrid([flow], view);
  const swarm = createSwarm(200);
  const moves = [];
  let seed = 1;
  const random = () => (seed = (seed * 16_807) % 2_147_483_647) / 2_147_483_647;
  const note = (fromX, fromY, x, y) => moves.push({ x, dx: x - fromX, dy: y - fromY });

  for (let step = 0; step < 10; step++) advance(swarm, grid, PACE, 1, note, random);
  return moves;
}

test.each([
  ['eastward', 'right', [255, 127.5], 2.1, 0],
  ['westward', 'left', [0, 127.5], -2.1, 0],
  ['northward', 'up', [127.5, 255], 0, -2.1],
  ['southward', 'down', [127.5, 0], 0, 2.1],
])('a field that is %s moves particles %s', (_, __, channels, right, down) => {
  const moves = movesIn(flowOf([...channels, 0, 255]));

  expect(moves.length).toBeGreaterThan(1500);
  expect(moves.filter(({ dx, dy }) => Math.hypot(dx - right, dy - down) > 1e-3)).toEqual([]);
});

test('particles stop at the shore', () => {
  const moves = movesIn(flowOf([255, 127.5, 0, 255]), (cell) => cell % 20 < 10);

  expect(moves.length).toBeGreaterThan(1000);
  expect(Math.max(...moves.map(({ x }) => x))).toBeLessThan(SIDE / 2);
});

test('nothing moves where there is no value', () => {
  expect(movesIn(flowOf([255, 255, 0, 0]))).toEqual([]);
});

test('the first row is the northern one, and a pixel with no value drags none down', () => {
  const flow = flowOf([255, 255, 0, 255], [0, 0, 0, 0], [0, 0, 0, 255], [0, 0, 0, 255]);

  expect(flowAt(flow, SIDE / 2, SIDE * 0.75)).toEqual([10, 10]);
  expect(flowAt(flow, SIDE / 4, SIDE / 2)).toEqual([0, 0]);
  expect(flowAt(flow, -1, SIDE / 2)).toBeUndefined();
});
