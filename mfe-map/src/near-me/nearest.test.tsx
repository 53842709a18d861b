import { CLOCK, pin } from '../testing/pins';
import { byDistance, formatOffset, offsetBetween } from './distance';
import { nearestReadings } from './nearest';

const HERE = { latitude: 43, longitude: -87 };
const reading = (value, ageHours = 0.5, flag = 1) => [
  1,
  CLOCK.nowSeconds - ageHours * 3600,
  value,
  flag,
  600,
];

/** Each platform is further east than the one before. */
function nearestWaves(...platforms) {
  const fleet = platforms.map(
    (fields, index) => pin(index, { longitude: -87 + index / 10, ...fields }).platform,
  );

  return nearestReadings(byDistance(fleet.toReversed(), HERE), 'wave', CLOCK);
}

test('passes over platforms with no waves, failed or expired ones, and those ashore', () => {
  expect(
    nearestWaves(
      { readings: { wind: reading(9) } },
      { readings: { wave: reading(30, 0.5, 4) } },
      { readings: { wave: reading(2, 25) } },
      { readings: { wave: reading(3) }, platform_event: 'recovered' },
      { readings: { wave: reading(0, 0.5, 3), wave_direction: reading(0) } },
      { readings: { wave: reading(1) } },
    ),
  ).toMatchObject([{ value: 0, flag: 3, fromDegrees: 0 }]);
});

test('an old reading is followed by the nearest fresh one, and borrows no newer direction', () => {
  expect(
    nearestWaves(
      { readings: { wave: reading(1, 5), wave_direction: reading(90) } },
      { readings: { wave: reading(2, 4) } },
      { readings: { wave: reading(3) } },
    ),
  ).toMatchObject([{ value: 1, fromDegrees: undefined }, { value: 3 }]);
});

test.each([
  [44, -87, 'metric', '111 km N'],
  [44, -87, 'imperial', '69 mi N'],
  [43, -87.1, 'metric', '8.1 km W'],
  [42.9, -86.863, 'imperial', '9.8 mi SE'],
  [43, -87, 'imperial', 'under 0.1 mi'],
])('%d, %d is, in %s, %s away', (latitude, longitude, system, text) => {
  expect(formatOffset(offsetBetween(HERE, { latitude, longitude }), system)).toBe(text);
});
