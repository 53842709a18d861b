import fc from 'fast-check';
import {
  bearingOfFlow,
  compassPoint,
  downstreamDegrees,
  formatBearing,
  meanBearing,
} from './compass';

test('bearings either side of north average to one near north', () => {
  expect(meanBearing([355, 5, 15])).toBeCloseTo(5, 9);
});

test('opposite bearings, or none, have no mean', () => {
  expect(meanBearing([90, 270])).toBeNull();
  expect(meanBearing([])).toBeNull();
});

test.each([
  [349, 'N'],
  [360, 'N'],
  [0, 'N'],
  [348.7, 'NNW'],
  [11.25, 'NNE'],
  [99, 'E'],
  [null, null],
  [undefined, null],
])('a bearing of %s is %s', (degrees, point) => expect(compassPoint(degrees)).toBe(point));

test.each([-0.1, 360.1, NaN])('a bearing of %s is refused', (degrees) => {
  expect(() => compassPoint(degrees)).toThrow(RangeError);
});

test('an eastward flow is a wind from W and a current toward E', () => {
  expect(formatBearing(bearingOfFlow(1, 0, 'from')!, 'from')).toBe('from W');
  expect(formatBearing(bearingOfFlow(1, 0, 'toward')!, 'toward')).toBe('toward E');
  expect(bearingOfFlow(0, 0, 'from')).toBeNull();
});

test('the arrow of a flow points the same way, whether it is told as from or as toward', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: -50, max: 50 }),
      fc.integer({ min: 1, max: 50 }),
      (east, north) => {
        expect(downstreamDegrees(bearingOfFlow(east, north, 'from')!, 'from')).toBeCloseTo(
          bearingOfFlow(east, north, 'toward')!,
          9,
        );
      },
    ),
  );
});
