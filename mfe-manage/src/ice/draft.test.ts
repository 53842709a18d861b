import { EMPTY_DRAFT, dateWindow, findFaults, toSubmission, type Draft } from './draft';

const present = { nowSeconds: Date.parse('2027-02-10T15:30:20Z') / 1000, timeZone: 'UTC' };
const DRAFT: Draft = {
  ...EMPTY_DRAFT,
  date: '2027-02-10',
  time: '15:30',
  latitude: '0',
  longitude: '-180',
  ice: { text: '6', unit: 'in' },
  isLandFast: 'no',
  hasSnow: 'no',
};
const POSITIVE = 'Please enter a positive number.';

test('every field is required, and snow only while it is shown', () => {
  expect(Object.keys(findFaults(EMPTY_DRAFT, present)).join()).toBe(
    'date,time,latitude,longitude,ice,isLandFast,hasSnow',
  );
  expect(findFaults(DRAFT, present)).toEqual({});
  expect(findFaults({ ...DRAFT, hasSnow: 'yes' }, present)).toEqual({
    snow: 'This field is required.',
  });
});

test.each([
  ['date', '2026-02-10', undefined],
  ['date', '2026-02-09', 'The date cannot be more than one year ago.'],
  ['date', '2027-02-11', 'The date cannot be after today.'],
  ['date', '20261-01-01', 'The date cannot be after today.'],
  ['time', '15:31', 'The time cannot be in the future.'],
  ['latitude', '90.01', 'Please enter a valid Latitude'],
  ['latitude', 'Infinity', 'Please enter a valid Latitude'],
  ['longitude', '180.5', 'Please enter a valid Longitude'],
  ['ice', { text: '0', unit: 'in' }, POSITIVE],
  ['ice', { text: '-2', unit: 'in' }, POSITIVE],
  ['ice', { text: '6 or 7', unit: 'in' }, POSITIVE],
  ['ice', { text: '0,5', unit: 'm' }, undefined],
  ['ice', { text: '300', unit: 'cm' }, undefined],
  ['ice', { text: '12', unit: 'ft' }, 'Please enter at most 9.8 ft, and check the unit.'],
])('%s %j gives %s', (field, value, fault) => {
  expect(findFaults({ ...DRAFT, [field]: value }, present)).toEqual({ [field]: fault });
});

test("today is that of the viewer's zone, and a leap day looks back to a real day", () => {
  const nowSeconds = Date.parse('2028-03-01T02:00Z') / 1000;

  expect(dateWindow({ nowSeconds, timeZone: 'America/Detroit' })).toEqual({
    min: '2027-02-28',
    max: '2028-02-29',
  });
});

test('ice is sent as 1 or 4, and snow as 3 only under a yes, all in meters', () => {
  const snowy = { ...DRAFT, snow: { text: '0.5', unit: 'ft' } } as const;
  const spot = {
    obs_timestamp: '2027-02-10T15:30:00Z',
    latitude: 0,
    longitude: -180,
    depth: 0,
    collection_status: 'active',
  };

  expect(toSubmission(snowy, 'UTC').obs).toEqual([
    { ...spot, parameter_id: 1, value: 0.1524, raw_value: 6, raw_unit: 'in' },
  ]);
  expect(toSubmission({ ...snowy, isLandFast: 'yes', hasSnow: 'yes' }, 'UTC').obs).toMatchObject([
    { parameter_id: 4 },
    { ...spot, parameter_id: 3, value: 0.1524, raw_value: 0.5, raw_unit: 'ft' },
  ]);
});
