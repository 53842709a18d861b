import { pictureTiles } from './picture-tiles';

const now = Date.parse('2026-07-01T14:00Z') / 1000;
const reading = (name, fields = {}) => ({
  ...{ name, value: 0.1, timestamp: now, qartod: 1, depthMeters: null, intervalSeconds: 600 },
  ...{ unit: { symbol: 'm', scale: 1, offset: 0 }, configuration: {}, ...fields },
});
const tiles = (...readings) => pictureTiles(readings, { system: 'metric', timeZone: 'UTC' }, now);

test('a failed reading is left out, and the next of its kind names its depth', () => {
  const shown = tiles(
    reading('Water', { qartod: 4 }),
    reading('Water', { depthMeters: 5 }),
    reading('Water', { depthMeters: 10 }),
  );

  expect(shown.map(({ name }) => name)).toEqual(['Water at 5 m']);
});

test('a tile keeps its limit, its time and its doubts', () => {
  expect(tiles(reading('Toxin', { qualifier: '<', qartod: 3, timestamp: now - 10_800 }))).toEqual([
    expect.objectContaining({
      value: expect.stringMatching(/^(<|below )0\.1/),
      time: 'Jul 1, 2026, 11:00 am UTC',
      doubt: 'Old · Unconfirmed',
    }),
  ]);
});
