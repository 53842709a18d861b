import { CLOCK } from '../testing/markers';
import { readingOf } from '../testing/readings';
import { pickEntry } from './parameters';

const WATER = 'sea_water_temperature';
const OXYGEN = 'mass_concentration_of_oxygen_in_sea_water';

function pick(name, sensors, type = 'moored_buoy') {
  const readings = [readingOf('wind_speed'), ...sensors.map((one) => readingOf(name, one))];
  const entry = pickEntry(name, readings, type, CLOCK);

  return entry && [entry.reading.depthMeters, entry.isCurrent];
}

test.each([
  ['the shallowest', [{ depthMeters: 10 }, { depthMeters: 2 }, { depthMeters: 0 }], [0, true]],
  ['one that reports', [{ depthMeters: 0, hours: 25 }, { depthMeters: 1 }], [1, true]],
  ['one that did not fail', [{ depthMeters: 1, qartod: 4 }, { depthMeters: 1.1 }], [1.1, true]],
  [
    'a failed one, if no other is near',
    [{ depthMeters: 1, qartod: 4 }, { depthMeters: 9 }],
    [1, true],
  ],
  ['never a deep one', [{ depthMeters: 0, hours: 25 }, { depthMeters: 10 }], [0, false]],
  [
    'the last to report',
    [
      { depthMeters: 0, hours: 90 },
      { depthMeters: 1, hours: 30 },
    ],
    [1, false],
  ],
  [
    "not a glider's, which only passes the surface",
    [{ depthMeters: 1, profiling: true }],
    undefined,
  ],
])('the sensor of surface water temperature is %s', (_, sensors, expected) => {
  expect(pick(WATER, sensors)).toEqual(expected);
});

test('another parameter comes from any depth', () => {
  expect(pick(OXYGEN, [{ depthMeters: 20 }, { depthMeters: 12 }])).toEqual([12, true]);
});

test('a sample is never hidden for its age', () => {
  expect(pick(OXYGEN, [{ depthMeters: 1, hours: 900 }], 'sampling_location')).toEqual([1, true]);
});
