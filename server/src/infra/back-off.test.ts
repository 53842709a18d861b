import { backOffMs, retryAfterMs } from './back-off';

it('reads Retry-After as seconds or a date, and doubles its own waits up to a limit', () => {
  const now = Date.parse('2030-01-01T00:00:00Z');
  const headers = ['7', 'Tue, 01 Jan 2030 00:02:00 GMT', 'soon', '99999999', null];

  expect(headers.map((header) => retryAfterMs(header, now))).toEqual([
    7000, 120_000, 0, 3_600_000, 0,
  ]);
  expect([1, 2, 3, 5000].map(backOffMs)).toEqual([1000, 2000, 4000, 600_000]);
});
