import { every } from '../testing/readings';
import { findGaps } from './gaps';
import { stepsBetween, usualInterval } from './usual-interval';

const HOUR = 3600;
const DAY = 86_400;
const wavesAt40And50 = every(HOUR, 24).flatMap((hour) => [hour + 2400, hour + 3000]);

describe('the usual interval', () => {
  test.each([
    ['ten-minute data', every(600, 30), 600],
    ['the same with an outage', [...every(600, 10), ...every(600, 10, 9 * DAY)], 600],
    ['the same with a stray reading', [0, 7, ...every(600, 20, 600)], 600],
    ['a daily sensor', every(DAY, 5), DAY],
    ['waves on two rows of each hour', wavesAt40And50, 3000],
    ['profiles, whose readings share a time', every(HOUR, 4).flatMap((t) => [t, t, t]), HOUR],
    ['one reading', [5], null],
  ])('of %s', (_, times, expected) => {
    expect(usualInterval(stepsBetween(times))).toBe(expected);
  });
});

describe('gaps', () => {
  test('a six-hour hole in ten-minute data is one', () => {
    const times = [...every(600, 37), ...every(600, 37, 12 * HOUR)];

    expect(findGaps(times, 600)).toEqual([[6 * HOUR, 12 * HOUR]]);
  });

  test('three intervals are not one, and four are', () => {
    const times = [...every(600, 11), ...every(600, 11, 7800), ...every(600, 11, 16_200)];

    expect(findGaps(times, 600)).toEqual([[13_800, 16_200]]);
  });

  test('a lone point has one on each side', () => {
    const times = [...every(600, 20), DAY, ...every(600, 20, 2 * DAY)];

    expect(findGaps(times, 600)).toEqual([
      [11_400, DAY],
      [DAY, 2 * DAY],
    ]);
  });

  test('a change of cadence is none, whichever the parameter has now', () => {
    expect(findGaps([...every(HOUR, 24), ...every(600, 99, DAY)], 600)).toEqual([]);
    expect(findGaps([...every(600, 144), ...every(HOUR, 24, DAY)], HOUR)).toEqual([]);
  });

  test('the pauses of a sensor that reports in bursts are none', () => {
    expect(findGaps(wavesAt40And50, 3000)).toEqual([]);
  });

  test("a window with few readings goes by the parameter's interval", () => {
    expect(findGaps([0, 6 * HOUR], 600)).toEqual([[0, 6 * HOUR]]);
    expect(findGaps([0, 7 * DAY], 7 * DAY)).toEqual([]);
  });
});
