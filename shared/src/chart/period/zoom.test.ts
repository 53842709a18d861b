import fc from 'fast-check';
import { requestDates } from './period';
import { fitZoom, readZoom, zoomQuery } from './zoom';

const WHOLE = { start: 1_800_000_000, end: 1_800_604_800 };

test('a zoom stays within its period, lasts an hour or more, and survives the address', () => {
  const instant = fc.double({ min: WHOLE.start - 1e6, max: WHOLE.end + 1e6, noNaN: true });

  fc.assert(
    fc.property(instant, instant, (a, b) => {
      const zoom = fitZoom({ start: Math.min(a, b), end: Math.max(a, b) }, WHOLE);

      expect(readZoom(new URLSearchParams(zoomQuery(zoom))).zoom).toEqual(zoom);
      if (!zoom) return expect(Math.abs(a - b)).toBeGreaterThan(WHOLE.end - WHOLE.start - 60);

      expect(zoom.start).toBeGreaterThanOrEqual(WHOLE.start);
      expect(zoom.end).toBeLessThanOrEqual(WHOLE.end);
      expect(zoom.end - zoom.start).toBeGreaterThanOrEqual(3600);
    }),
  );
});

test.each([
  'zoomStart=2026-07-01T00:00Z',
  'zoomStart=2026-07-02T00:00Z&zoomEnd=2026-07-01T00:00Z',
  'zoomStart=2026-02-30T00:00Z&zoomEnd=2026-07-01T00:00Z',
  'zoomStart=2026-07-01T00:00&zoomEnd=2026-07-02T00:00',
])('%s is refused with a reason', (query) => {
  expect(readZoom(new URLSearchParams(query))).toEqual({
    problem: expect.stringContaining('zoom'),
  });
});

test('only the zoomed stretch is asked for', () => {
  const period = { name: '7 days', zoom: { start: 3600, end: 7200 } };

  expect(requestDates(period, { nowSeconds: 9e4, timeZone: 'UTC' })).toEqual({
    startDate: '1970-01-01T01:00:00Z',
    endDate: '1970-01-01T01:59:59Z',
  });
});
