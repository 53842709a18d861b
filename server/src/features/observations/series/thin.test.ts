import fc from 'fast-check';
import { NO_FLAGS, withFlag } from '../../quality';
import type { Reading } from '../reading';
import { Columns } from '../store/columns';
import { every, reading } from '../testing/readings';
import { findGaps } from './gaps';
import { thin } from './thin';

const FAILED = withFlag(NO_FLAGS, 'gross_range', 4);
const SUSPECT = withFlag(NO_FLAGS, 'spike', 3);

const timesOf = (readings: Reading[]) => readings.map(({ time }) => time);
const calm = (times: number[]) => times.map((time) => reading(time, 1 + Math.sin(time) / 10));
const thinned = (readings: Reading[], maxPoints: number, isBearing = false) =>
  thin(Columns.of(readings), {
    maxPoints,
    isBearing,
    gaps: findGaps(timesOf(readings), 600),
  }).toReadings();

test('one ten-minute peak in a year stays, even beside a failed spike', () => {
  const year = calm(every(600, 52_560));
  const peak = Object.assign(year[31_007], { value: 4 });
  const spike = Object.assign(year[31_008], { value: 30, flags: FAILED });
  const doubt = Object.assign(year[900], { value: 1, flags: SUSPECT });

  const kept = thinned(year, 200);

  expect(kept).toEqual(expect.arrayContaining([peak, spike, doubt]));
  expect(kept.length).toBeGreaterThan(180);
  expect(kept.length).toBeLessThanOrEqual(200);
});

test('both edges of a hole stay, and so does a lone point', () => {
  const times = [...every(600, 1000), 700_000, ...every(600, 1000, 800_000)];

  expect(timesOf(thinned(calm(times), 20))).toEqual(
    expect.arrayContaining([0, 599_400, 700_000, 800_000, 1_399_400]),
  );
});

test('a winter takes no points from the seasons', () => {
  const times = [...every(600, 1000), ...every(600, 1000, 20_000_000)];

  expect(thinned(calm(times), 100).length).toBeGreaterThan(90);
});

test('bearings are sampled, so that they do not crowd around north', () => {
  const readings = every(600, 5000).map((time, index) => reading(time, (index * 137.5) % 360));

  const southerly = thinned(readings, 100, true).filter(({ value }) => value > 90 && value < 270);

  expect(southerly.length).toBeGreaterThan(30);
});

test('any series keeps its order, its gaps and the extremes of each flag, within its budget', () => {
  const point = fc.record({
    step: fc.oneof({ arbitrary: fc.constant(600), weight: 40 }, fc.constant(50_000)),
    value: fc.integer(),
    flags: fc.constantFrom(NO_FLAGS, NO_FLAGS, SUSPECT, FAILED),
  });
  const series = fc.array(point, { minLength: 1, maxLength: 300, size: 'max' });

  fc.assert(
    fc.property(series, fc.integer({ min: 2, max: 100 }), (points, maxPoints) => {
      let time = 0;
      const all = points.map(({ step, value, flags }) => reading((time += step), value, { flags }));
      const edges = findGaps(timesOf(all), 600).flat();

      const kept = thinned(all, maxPoints);

      expect(timesOf(kept)).toEqual(timesOf(kept).toSorted((a, b) => a - b));
      expect(timesOf(kept)).toEqual(expect.arrayContaining(edges));
      expect(kept.length).toBeLessThanOrEqual(Math.max(maxPoints, edges.length + 8));

      for (const flags of [NO_FLAGS, SUSPECT, FAILED]) {
        const extremes = (readings: Reading[]) => {
          const values = readings.filter((r) => r.flags === flags).map((r) => r.value);

          return [Math.min(...values), Math.max(...values)];
        };

        expect(extremes(kept)).toEqual(extremes(all));
      }
    }),
  );
});

test('a thinned profile keeps its extremes, and the depths between them', () => {
  const dives = Array.from({ length: 20_000 }, (_, index) =>
    reading(Math.floor(index / 50) * 600, 25 - (index % 50) / 2, { depth: index % 50 }),
  );
  const kept = thinned(dives, 400);

  expect(kept.length).toBeLessThanOrEqual(400);
  expect(new Set(kept.map(({ depth }) => depth)).size).toBe(50);
});
