import type { LatestReading } from '../observations';
import { pickHeadlines } from './headlines';

const NOW = 1_800_000_000;

const water = (depth: number | null, changes: Partial<LatestReading> = {}): LatestReading => ({
  obs_dataset_id: 1,
  platform_id: 2,
  parameter_id: 3,
  standard_name: 'sea_water_temperature',
  depth,
  profiling: false,
  interval_seconds: 600,
  timestamp: NOW,
  value: 290 - (depth ?? 0),
  qartod: 1,
  qualifier: null,
  ...changes,
});

it.each([
  ['the shallowest', [water(2), water(0), water(1)], 290],
  ['one at the depth limit', [water(3), water(10)], 287],
  ['nothing from deep water', [water(3.1)], undefined],
  ['a suspect reading', [water(1, { qartod: 3 }), water(2)], 289],
  ['the next one down from a failed reading', [water(1, { qartod: 4 }), water(2)], 288],
  ['nothing when all failed', [water(1, { qartod: 4 })], undefined],
  ['nothing that is only a bound', [water(1, { qualifier: '<' })], undefined],
  ['a working sensor over a dead one', [water(0, { timestamp: NOW - 90_000 }), water(1)], 289],
  ['a fresh reading over an old one', [water(0, { timestamp: NOW - 10_000 }), water(1)], 289],
  ['an old reading when it is all there is', [water(1, { timestamp: 1 })], 289],
])('picks %s', (_, latest, value) => {
  expect(pickHeadlines(latest, 24).water?.[2]).toBe(value);
});

it('keeps a calm wind from zero degrees, each with its own time', () => {
  const latest = [
    water(null, { standard_name: 'wind_speed', value: 0 }),
    water(null, { standard_name: 'wind_from_direction', value: 0, timestamp: NOW - 60 }),
  ];

  expect(pickHeadlines(latest, 24)).toEqual({
    wind: [3, NOW, 0, 1, 600],
    wind_direction: [3, NOW - 60, 0, 1, 600],
  });
});
