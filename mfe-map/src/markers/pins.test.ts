import { pin, water } from '../testing/pins';
import { readingLabel } from './pill-size';
import { describePin } from './pins';

const CELSIUS = { id: 'celsius', symbol: '°C', scale: 1, offset: 273.15 };

test.each([
  [295.1, undefined, '72°'],
  [295.1, CELSIUS, '22°'],
  [273.15, CELSIUS, '0°'],
  [272.95, CELSIUS, '0°'],
])('%s K is rounded in the chosen unit', (kelvin, unit, label) => {
  expect(readingLabel(pin(1, { readings: water(kelvin) }, unit).reading)).toBe(label);
});

test.each([
  ['failed', { flag: 4 }],
  ['past the cutoff', { ageHours: 24.1 }],
])('a reading that is %s is not shown, whatever the platform', (_, traits) => {
  for (const platform_type of ['moored_buoy', 'sampling_location', 'esp_site']) {
    expect(pin(1, { platform_type, readings: water(290, traits) }).reading).toBeNull();
  }
});

test.each([
  [{}, 'Buoy 1, Active, water 62 °F'],
  [{ flag: 3 }, 'Buoy 1, Active, water 62 °F (unconfirmed)'],
  [{ ageHours: 3 }, 'Buoy 1, Active, water 62 °F (old)'],
  [{ ageHours: 3, intervalSeconds: 7200 }, 'Buoy 1, Active, water 62 °F'],
  [{ ageHours: 23, flag: 3 }, 'Buoy 1, Active, water 62 °F (unconfirmed, old)'],
])('a reading with %j is described as %s', (traits, description) => {
  expect(describePin(pin(1, { readings: water(290, traits) }))).toBe(description);
});

test('a cluster is described by its lead and its count', () => {
  expect(describePin(pin(1, { platform_event: 'recovered' }), 4)).toBe(
    'Buoy 1, Recovered, 4 more nearby',
  );
});
