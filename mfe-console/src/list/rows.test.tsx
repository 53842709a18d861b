import { HEADLINES } from '@tern/shared/domain';
import { CLOCK, hoursAgo, markerOf } from '../testing/markers';
import { buildRow, sparklineIds } from './rows';

const configurations = Object.values(HEADLINES).map((standard_name) => ({
  standard_name,
  canonical_unit_id: 'one',
  preferred_metric_unit_id: 'one',
  units: [{ id: 'one', symbol: '', scale: 1, offset: 0 }],
}));
const reading = (id, hours, value = 0) => [id, hoursAgo(hours), value, 1, 600];
const rowOf = (fields, isOwn = false) =>
  buildRow(markerOf(fields), {
    configurations,
    preferences: { system: 'metric', timeZone: 'UTC' },
    clock: CLOCK,
    isOwn,
  });

test('a reading past the cutoff is hidden, and zeros are not', () => {
  const row = rowOf({
    readings: {
      water: reading(1, 25),
      wind: reading(2, 0),
      wind_direction: reading(3, 0),
      wave: reading(4, 20),
    },
  });

  expect(row.cells.water).toBeUndefined();
  expect(row.cells.wind).toMatchObject({ value: 0, bearing: { degrees: 0, sense: 'from' } });
  expect(row.cells.wave.timestamp).toBe(hoursAgo(20));
  expect(row.silence).toBeUndefined();
  expect(sparklineIds([row])).toEqual([4]);
});

test('a fresh wind speed does not borrow an old direction', () => {
  expect(
    rowOf({ readings: { wind: reading(2, 0), wind_direction: reading(3, 5) } }).cells.wind.bearing,
  ).toBeUndefined();
});

test('a sample is never hidden for its age', () => {
  const row = rowOf({
    platform_type: 'sampling_location',
    last_updated: hoursAgo(900),
    readings: { water: reading(1, 900) },
  });

  expect(row.cells.water).toBeDefined();
  expect(row.silence).toBeUndefined();
});

test.each([
  [null, 'There is no reporting data'],
  ['activated', 'There is no reporting data'],
  ['testing', 'This platform is being tested, and its readings are not shown'],
  [
    'temporarily_recovered',
    'This platform has been temporarily recovered and is not reporting data',
  ],
])(
  'a silent platform whose event is %s says so, and leads to its last chart',
  (platform_event, message) => {
    const readings = { water: reading(1, 200), air: reading(5, 48) };

    expect(rowOf({ platform_event, last_updated: hoursAgo(48), readings }).silence).toEqual({
      message,
      pastReadings: '/data-console/7/parameter/5?date=2026-07-08',
    });
  },
);

test('a platform that never reported has no past readings to lead to', () => {
  expect(rowOf({ last_updated: null }).silence.pastReadings).toBeNull();
});

test('only its own group is led to the readings of a platform under test', () => {
  const fields = { platform_event: 'testing', last_updated: null };

  expect(rowOf(fields, true).silence.testReadings).toBe('/data-console/7?collectionStatus=testing');
  expect(rowOf(fields).silence.testReadings).toBeUndefined();
});
