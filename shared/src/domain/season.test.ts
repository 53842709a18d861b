import { seasonStart } from './season';

test.each([
  ['2026-01-15T00:00:00Z', '2025-03-01'],
  ['2026-03-31T23:59:59Z', '2025-03-01'],
  ['2026-04-01T00:00:00Z', '2026-03-01'],
  ['2026-12-31T23:59:59Z', '2026-03-01'],
])('on %s the season began on %s', (now, start) => {
  expect(seasonStart(Date.parse(now) / 1000)).toBe(start);
});
