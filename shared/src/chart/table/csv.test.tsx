import { UNITS, at, seriesOf } from '../testing/series';
import { csvName, toCsv } from './csv';
import { earlierFigures, explainSummary } from './summary-rows';

const lines = (series, timeZone = 'America/Detroit', isDemo = false) =>
  toCsv({ series, timeZone }, 'imperial', isDemo).trim().split('\r\n');

test('holds the units and digits that are shown, with flags, newest first', () => {
  const speeds = seriesOf([0, { value: 19.5, flag: 3 }], { label: 'Wind', unit: UNITS.knots });
  const toxin = seriesOf([{ value: 0.1, qualifier: '<' }], { label: 'Toxin', unit: UNITS.toxin });

  expect(lines([speeds, toxin], 'UTC', true)).toEqual([
    'Time,Wind (kt),Wind flag,Toxin (µg/L),Toxin flag,data_kind',
    '2026-07-01T04:10:00Z,37.905,Suspect,,,simulated',
    '2026-07-01T04:00:00Z,0.000,Pass,<0.1,Pass,simulated',
  ]);
});

test('the repeated hour of autumn is two instants, and a date alone stays a date', () => {
  const series = seriesOf([
    { value: 1, timestamp: at('2026-10-30T12:00:00Z'), date_only: true },
    { value: 1, timestamp: at('2026-11-01T05:30:00Z') },
    { value: 1, timestamp: at('2026-11-01T06:30:00Z') },
  ]);

  expect(lines([series]).map((line) => line.split(',')[0])).toEqual([
    'Time',
    '2026-11-01T01:30:00-05:00',
    '2026-11-01T01:30:00-04:00',
    '2026-10-30',
  ]);
  expect(lines([series], 'Asia/Kolkata')[1]).toMatch(/^2026-11-01T12:00:00\+05:30/);
});

test("a profile's readings of one instant each keep their row and depth", () => {
  const profile = [3.048, 0].map((depthMeters) => ({ value: 2, timestamp: 0, depthMeters }));

  expect(lines([seriesOf(profile, { isProfile: true })], 'UTC').slice(1)).toEqual([
    '1970-01-01T00:00:00Z,0.00,2.000,Pass',
    '1970-01-01T00:00:00Z,10.00,2.000,Pass',
  ]);
});

test('a platform named =1+1 is text to a spreadsheet', () => {
  expect(lines([seriesOf([1], { label: '=1+1' })])[0]).toBe("Time,'=1+1 (m),'=1+1 flag");
});

test('the note says when the rows are fewer than the readings', () => {
  const series = [seriesOf([1, 2])];

  expect(explainSummary(series, [{ count: 2, failed: 0 }])).toMatch(/all 2 readings\.$/);
  expect(explainSummary(series, [{ count: 5000, failed: 3 }])).toMatch(
    /all 5,000 readings, less the 3 that failed\. The rows are the 2 readings/,
  );
});

test.each([0.004, 0.0004])('a detection of %s is not written as zero', (value) => {
  expect(lines([seriesOf([value], { unit: UNITS.toxin })])[1]).toMatch(`,${value},Pass`);
});

test("a thinned file's name says so, however long the title", () => {
  const model = { nowSeconds: 0, timeZone: 'UTC' };

  expect(csvName('wave '.repeat(40), model, true)).toMatch(/-thinned\.csv$/);
  expect(csvName('Waves', model, false)).toBe('chart-waves-1970-01-01.csv');
});

test("an earlier year's means stand beside the readings that they span, and have figures", () => {
  const hours = ['04', '05', '06'].map((hour) => at(`2026-07-01T${hour}:00Z`));
  const means = hours.map((timestamp, index) => ({ timestamp, value: 7 + index }));
  const earlier = seriesOf(means, { label: '2025', companion: 'earlier' });

  expect(lines([seriesOf([null, 1, null, null, 2]), earlier], 'UTC')).toEqual([
    'Time,Surface (m),Surface flag,2025 mean (m)',
    '2026-07-01T06:00:00Z,,,9.000',
    '2026-07-01T04:40:00Z,2.000,Pass,8.000',
    '2026-07-01T04:10:00Z,1.000,Pass,7.000',
  ]);
  expect(Object.values(earlierFigures(earlier)).map(({ value }) => value)).toEqual([7, 8, 9]);
});
