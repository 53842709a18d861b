import { NO_FLAGS, withFlag } from '../../quality';
import { findGaps } from '../series/gaps';
import { every, reading } from '../testing/readings';
import { buildGrid, condense } from './grid';
import { countRose } from './rose';
import { summarize } from './summary';
import { addYears, compareYears, toEarlierYear } from './years';

const HOUR = 3600;
const DAY = 86_400;
const FAILED = { flags: withFlag(NO_FLAGS, 'spike', 4) };
const at = (iso: string) => Date.parse(iso) / 1000;
const listed = (values: number[]) => values.map((value, time) => reading(time, value));
const exact = (value: number) => ({ value, qualifier: null });

describe('summary', () => {
  test('counts zero, and leaves a failed reading out of every figure', () => {
    expect(summarize([...listed([0, 1, 5]), reading(9, 30, FAILED)], false)).toMatchObject({
      ...{ count: 4, failed: 1 },
      ...{ minimum: exact(0), mean: exact(2), maximum: exact(5) },
    });
    expect(summarize([reading(9, 30, FAILED)], false).mean).toBeNull();
  });

  test('the mean of 355°, 5° and 15° is 5°, and a direction has no extremes', () => {
    expect(summarize(listed([355, 5, 15]), true)).toMatchObject({
      minimum: null,
      mean: { value: expect.closeTo(5) },
      maximum: null,
    });
    expect(summarize(listed([0, 180]), true).mean).toBeNull();
  });

  test('<0.1 leaves the minimum and the mean as bounds', () => {
    const readings = [...listed([0.1, 1]), reading(2, 0.1, { qualifier: '<' })];

    expect(summarize(readings, false)).toMatchObject({
      minimum: { value: 0.1, qualifier: '<' },
      mean: { value: expect.closeTo(0.4), qualifier: '<' },
      maximum: exact(1),
    });
    expect(summarize([...readings, reading(3, 5, { qualifier: '>' })], false).mean).toBeNull();
  });
});

test('a rose has half-open speed bins, and 349° and 360° are north', () => {
  const { counts, calm } = countRose(
    [...listed([4, 4.99, 5, 30, 0, 3]), reading(6, 2, FAILED), reading(7, 2)],
    [...listed([349, 360, 0, 90, 10]), reading(6, 90), reading(7, 90, FAILED)],
  );

  expect(counts[0]).toEqual([0, 0, 0, 0, 2, 1, 0, 0]);
  expect(counts[4]).toEqual([0, 0, 0, 0, 0, 0, 0, 1]);
  expect([counts.flat().reduce((a, b) => a + b), calm]).toEqual([4, 1]);
});

describe('grid', () => {
  const gridOf = (sensors) => buildGrid(sensors.map(condense));
  const sensor = (depth: number | null, times: number[], value: number) => ({
    depth,
    readings: times.map((time) => reading(time, value)),
    gaps: findGaps(times, 600),
  });

  test('22, 15 and 6 at three depths are three rows, and a six-hour hole stays empty', () => {
    const times = [...every(600, 50), ...every(600, 50, 49 * 600 + 6 * HOUR)];
    const grid = gridOf([sensor(10, times, 15), sensor(1, times, 22), sensor(20, times, 6)]);
    const inHole = grid.timestamps.findIndex((time) => time > 49 * 600 + 3 * HOUR);

    expect(grid.depths).toEqual([1, 10, 20]);
    expect(grid.values.map((row) => row[1])).toEqual([22, 15, 6]);
    expect(grid.values.map((row) => row[inHole])).toEqual([null, null, null]);
    expect(grid.gaps).toEqual([[49 * 600, 49 * 600 + 6 * HOUR]]);
  });

  test('a hole that another depth covers is no gap', () => {
    const whole = every(600, 100);

    expect(gridOf([sensor(1, whole.toSpliced(30, 40), 1), sensor(5, whole, 2)]).gaps).toEqual([]);
  });

  test("a glider's readings fall into layers, without the failed ones", () => {
    const readings = [
      reading(0, 20, { depth: 0.2 }),
      reading(0, 99, { depth: 0.3, ...FAILED }),
      reading(0, 8, { depth: 24.9 }),
      reading(0, 6, { depth: 25.2 }),
    ];

    expect(gridOf([{ depth: null, readings, gaps: [] }])).toMatchObject({
      depths: [0, 25],
      values: [[20], [7]],
    });
  });
});

describe('other years', () => {
  const range = { start: at('2025-12-30T00:00Z'), end: at('2026-01-02T00:00Z') };
  const year = (back: number, step: number, value: number) =>
    toEarlierYear(
      every(step, (15 * DAY) / step, addYears(range.start - 6 * DAY, -back)).map((time) =>
        reading(time, value),
      ),
      range,
      back,
    );

  test('land on the same dates across New Year, and a fast sensor counts no more than a slow one', () => {
    const { years, usual } = compareYears([year(1, 120, 10), year(3, HOUR, 0)], range);

    expect(years.map((one) => [one.year, one.timestamps[0], one.values[0]])).toEqual([
      [2024, range.start, 10],
      [2022, range.start, 0],
    ]);
    expect(usual[1]).toEqual({ timestamp: range.start + DAY / 2, low: 0, high: 10, years: 2 });
  });

  test.each([-11, -5, 0, 9, 14])('are named for a calendar year, %d hours from UTC', (offset) => {
    const start = at('2023-01-01T00:00Z') - offset * HOUR;

    expect(toEarlierYear([], { start, end: start + 365 * DAY - 1 }, 4).year).toBe(2019);
  });

  test('one year makes no usual range', () => {
    expect(compareYears([year(1, HOUR, 10)], range).usual).toEqual([]);
  });

  test('a leap day is not laid over March 1', () => {
    const readings = ['02-28', '02-29', '03-01'].map((day, value) =>
      reading(at(`2024-${day}T12:00Z`), value),
    );

    expect(toEarlierYear(readings, range, 1).hours).toEqual([
      { time: at('2025-02-28T12:00Z'), value: 0 },
      { time: at('2025-03-01T12:00Z'), value: 2 },
    ]);
  });
});
