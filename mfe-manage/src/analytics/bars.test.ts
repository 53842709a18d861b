import { nameDays, toBars } from './bars';

test.each([
  ['2026-07-01', 1, 1],
  ['2026-06-02', 30, 1],
  ['2025-07-02', 53, 7],
  ['2016-01-01', 61, 63],
])('from %s, %i bars of %i days hold every count once', (start_date, length, daysEach) => {
  const days = [start_date, '2026-07-01'].map((date) => ({ date, count: 2 }));
  const { bars, ...rest } = toBars({ start_date, end_date: '2026-07-01', days });

  expect([bars.length, rest.daysEach]).toEqual([length, daysEach]);
  expect(bars.reduce((sum, { count }) => sum + count, 0)).toBe(4);
  expect(bars[0].first).toBe(Date.parse(start_date) / 1000);
  expect(nameDays(bars.at(-1))).toMatch(/Jul 1, 2026$/);
});
