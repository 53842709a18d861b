import { dayAt } from '@tern/shared/domain';
import fc from 'fast-check';
import {
  describeRecord,
  formatPeriod,
  nameYear,
  periodQuery,
  periodWindow,
  readPeriod,
  requestDates,
  samplingPeriod,
} from './period';

const at = (iso) => Date.parse(iso) / 1000;
const TIME = { nowSeconds: at('2026-11-10T02:20:00Z'), timeZone: 'America/Detroit' };
const read = (query, time = TIME) => readPeriod(new URLSearchParams(query), time);

test('the period is 7 days unless the address names another', () => {
  expect(read('')).toEqual({ period: { name: '7 days' }, problem: null });
  expect(read('period=24 hours').period).toEqual({ name: '24 hours' });
});

test("Custom starts as the last 30 days, up to the viewer's today", () => {
  expect(read('period=Custom').period).toEqual({
    name: 'Custom',
    startDate: '2026-10-10',
    endDate: '2026-11-09',
  });
});

test("a custom day runs between the viewer's midnights, also when it has 25 hours", () => {
  const { period } = read('startDate=2026-11-01&endDate=2026-11-01');

  expect(requestDates(period, TIME)).toEqual({
    startDate: '2026-11-01T04:00:00Z',
    endDate: '2026-11-02T04:59:59Z',
  });
  expect(formatPeriod(period, TIME)).toBe('Nov 1, 2026');
});

test('a rolling period asks for the same dates throughout an hour', () => {
  const later = { ...TIME, nowSeconds: TIME.nowSeconds + 1800 };

  expect(requestDates({ name: '24 hours' }, TIME)).toEqual({ startDate: '2026-11-09T02:00:00Z' });
  expect(requestDates({ name: '24 hours' }, later)).toEqual({ startDate: '2026-11-09T02:00:00Z' });
});

describe.each(['America/Detroit', 'UTC', 'Asia/Tokyo', 'Pacific/Kiritimati', 'Pacific/Pago_Pago'])(
  'in %s',
  (timeZone) => {
    const time = { ...TIME, timeZone };
    const windowOf = (query) => periodWindow(read(query, time).period, time);

    test("`date` is the viewer's day, and a link made from a reading shows that reading", () => {
      const { period } = read('date=2026-09-09&period=24 hours', time);

      expect(formatPeriod(period, time)).toBe('Sep 9, 2026');
      expect(formatPeriod(period, time, true)).toBe('09-09-26 – 09-09-26');
      for (const reading of [at('2026-09-09T00:00Z'), at('2026-09-09T23:59Z')]) {
        const { start, end } = windowOf(`date=${dayAt(reading, timeZone)}&period=24 hours`);

        expect(reading).toBeGreaterThanOrEqual(start);
        expect(reading).toBeLessThan(end);
      }
    });

    test.each([
      ['2023-01-01', '2023-12-31', '2019'],
      ['2023-12-31', '2023-12-31', '2019'],
      ['2023-01-01', '2023-01-01', '2019'],
      ['2022-12-31', '2023-01-01', '2018–19'],
    ])('four years before %s to %s is %s', (first, last, name) => {
      expect(nameYear(windowOf(`startDate=${first}&endDate=${last}`), timeZone, 4)).toBe(name);
    });
  },
);

test.each([
  ['startDate=2026-09-09&endDate=2026-09-01', 'The start date must not be after the end date.'],
  ['startDate=2026-02-30', 'The start date is not a valid date.'],
  ['endDate=tomorrow', 'The end date is not a valid date.'],
  ['date=0001-01-01', 'The date is not a valid date.'],
  ['period=constructor', 'The period is not a known one.'],
])('%s falls back, and says why', (query, problem) => {
  expect(read(query)).toEqual({ period: { name: '7 days' }, problem });
});

test("samples open 20 years before this year's start", () => {
  expect(samplingPeriod(TIME)).toMatchObject({ startDate: '2006-01-01', endDate: '2026-11-09' });
});

test('any address gives a window, and a period that reads back as itself', () => {
  const day = fc
    .date({ min: new Date('1899-12-01'), max: new Date('2200-02-01'), noInvalidDate: true })
    .map((date) => date.toISOString().slice(0, 10));
  const text = fc.oneof(fc.string(), day);

  fc.assert(
    fc.property(
      fc.record({ startDate: text, endDate: text, date: text }, { requiredKeys: [] }),
      (query) => {
        const { period } = read({ ...query });
        const { start, end } = periodWindow(period, TIME);

        expect(start).toBeLessThan(end);
        if (!query.date) expect(read(periodQuery(period)).period).toEqual(period);
      },
    ),
  );
});

test("the whole record spans every platform's, in any zone", () => {
  expect(describeRecord(['2014-05-01', '2023-11-06', '2002-04-20', '2003-01-01'])).toEqual({
    text: 'Data from Apr 2002 to Nov 2023',
    period: { name: 'Custom', startDate: '2002-04-19', endDate: '2023-11-07' },
  });
  expect(describeRecord([])).toBeUndefined();
});
