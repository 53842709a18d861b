import fc from 'fast-check';
import {
  formatPeriod,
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

test.each(['America/Detroit', 'UTC', 'Pacific/Kiritimati', 'Pacific/Pago_Pago'])(
  '`date` takes in the whole UTC day in %s',
  (timeZone) => {
    const time = { ...TIME, timeZone };
    const { start, end } = periodWindow(read('date=2026-09-09', time).period, time);

    expect(end - start).toBe(7 * 86_400);
    expect(end).toBeGreaterThanOrEqual(at('2026-09-10T00:00Z'));
    expect(end).toBeLessThan(at('2026-09-11T00:00Z'));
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
