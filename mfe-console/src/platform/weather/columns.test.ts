import { forecastColumns, formatForecast } from './columns';

const at = (iso: string) => Date.parse(iso) / 1000;
const MIDNIGHT = at('2026-11-01T04:00:00Z');
const FORECAST = {
  periods: [
    { name: 'Saturday', start: MIDNIGHT - 64_800, end: MIDNIGHT - 21_600, is_daytime: true },
    { name: 'Tonight', start: MIDNIGHT - 21_600, end: MIDNIGHT + 10_800, is_daytime: false },
    { name: 'Sunday', start: MIDNIGHT + 10_800, end: MIDNIGHT + 64_800, is_daytime: true },
  ],
  hours: [-1, 0, 1, 2, 3].map((hour) => ({ timestamp: MIDNIGHT + hour * 3600 })),
};

const headings = (span, zone = 'America/Detroit') =>
  forecastColumns(FORECAST, span, MIDNIGHT + 1800, zone).map(
    ({ heading, isNight }) => heading + (isNight ? '*' : ''),
  );

test('what has passed is not shown as forecast', () => {
  expect(headings('days')).toEqual(['Tonight*', 'Sunday']);
});

test("hours are the viewer's, and the one that the clocks repeat is there twice", () => {
  expect(headings('hours')).toEqual(['Sun 12 am*', 'Sun 1 am*', 'Sun 1 am*', 'Sun 2 am']);
  expect(headings('hours', 'UTC')[0]).toBe('Sun 4 am*');
});

test('values are converted, then rounded', () => {
  expect(formatForecast(19.5, { scale: 1852 / 3600, offset: 0 })).toBe('38');
  expect(formatForecast(272.9, { scale: 1, offset: 273.15 })).toBe('0');
  expect(formatForecast(0.9144, { scale: 0.3048, offset: 0 }, true)).toBe('3.0');
});
