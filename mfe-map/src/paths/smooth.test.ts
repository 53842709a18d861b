import fc from 'fast-check';
import { smooth } from './smooth';

const coordinate = fc.integer({ min: -20, max: 20 });

test('a path passes through every position, also where the platform stood still', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(coordinate, coordinate)), (positions) => {
      const line = smooth(positions);

      expect(line.flat().filter((value) => !Number.isFinite(value))).toEqual([]);
      expect(line.map(String)).toEqual(expect.arrayContaining(positions.map(String)));
    }),
  );
});

test('the sharpness rounds a corner', () => {
  const corner = [
    [0, 0],
    [100, 0],
    [100, 100],
  ];
  const swing = (line) => Math.max(...line.map(([x]) => x)) - 100;

  expect(swing(smooth(corner, 0))).toBeCloseTo(0);
  expect(swing(smooth(corner))).toBeCloseTo(10.56, 1);
});

test('a short leg between long ones never runs backward', () => {
  const eastings = smooth([0, 1000, 1001, 2000].map((x) => [x, 0])).map(([x]) => x);

  expect(eastings).toEqual(eastings.toSorted((a, b) => a - b));
});
