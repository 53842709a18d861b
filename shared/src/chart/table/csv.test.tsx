import { UNITS, at, seriesOf } from '../testing/series';
import { toCsv } from './csv';
import { explainSummary } from './summary-rows';

const lines = (series, timeZone = 'America/Detroit', isDemo = false) =>
  toCsv({ series, timeZone }, 'imperial', isDemo).trim().split('\r\n');

test('holds the units and digits that are shown, with flags, newest first', () => {
  const speeds = seriesOf([0, { value: 19.5, flag: 3 }], { label: 'Wind', unit: UNITS.knots });
  const toxin = seriesOf([{ value: 0.1, qualifier: '<' }], { label: 'Toxin', unit: UNITS.toxin });

  expect(lines([speeds, toxin], 'UTC', true)).toEqual([
    'Time,Wind (kt),Wind flag,Toxin (µg/L),Toxin flag,data_kind',
    '2026-07-01T04:10:00Z,37.90,Suspect,,,simulated',
    '2026-07-01T04:00:00Z,0.00,Pass,<0.1,Pass,simulated',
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
    '1970-01-01T00:00:00Z,0.00,2.00,Pass',
    '1970-01-01T00:00:00Z,10.00,2.00,Pass',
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
