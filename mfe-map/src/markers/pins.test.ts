import { describePin, readingLabel, shownReading, toPin } from '@tern/shared/scene';
import { CLOCK, pin, water } from '../testing/pins';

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

test.each([
  [null, 'surface_water_temperature', 'water'],
  [null, 'wind_current', 'wind'],
  [null, 'water_current', 'current'],
  [null, 'bathy', 'water'],
  ['wave', 'wind_current', 'wave'],
  ['constructor', 'wind_current', 'wind'],
])('with %s picked over the overlay %s, markers show %s', (picked, overlay, shown) => {
  expect(shownReading(picked, overlay)).toBe(shown);
});

test.each([
  ['wind', 19.5, { symbol: 'kt', scale: 1852 / 3600 }, 'Buoy 1, Active, wind 38 kt'],
  ['wind', 0, { symbol: 'kt', scale: 1852 / 3600 }, 'Buoy 1, Active, wind 0 kt'],
  ['wave', 0.7, { symbol: 'ft', scale: 0.3048 }, 'Buoy 1, Active, waves 2.3 ft'],
])('%s of %s is shown in its own unit', (shown, value, unit, description) => {
  const { platform } = pin(1, { readings: { ...water(290), [shown]: water(value).water } });

  expect(describePin(toPin(platform, { ...unit, offset: 0 }, CLOCK, shown))).toBe(description);
});

test("a donut shows its organism's percent, and never another reading", () => {
  const site = pin(1, { platform_type: 'sampling_location', readings: water(290) });
  const described = (sample) => describePin({ ...site, sample: { slices: [], ...sample } });

  expect(described({})).toBe('Buoy 1, Sampling Location');
  expect(described({ organism: 'Diatoms', percent: '12%' })).toBe(
    'Buoy 1, Sampling Location, Diatoms 12%',
  );
});
