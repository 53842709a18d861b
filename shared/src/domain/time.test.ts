import {
  formatAge,
  formatDuration,
  formatMoment,
  formatMomentAge,
  formatTime,
  isOld,
  zoneName,
} from './time';

const seconds = (iso) => Date.parse(iso) / 1000;

test('the hour that repeats when summer time ends is told apart by its zone', () => {
  expect(formatTime(seconds('2026-11-01T05:30Z'), 'America/Detroit')).toBe(
    'Sun, Nov 1, 1:30 am EDT',
  );
  expect(formatTime(seconds('2026-11-01T06:30Z'), 'America/Detroit')).toBe(
    'Sun, Nov 1, 1:30 am EST',
  );
  expect(zoneName(seconds('2026-11-01T06:30Z'), 'UTC')).toBe('UTC');
});

test.each([
  [-600, 'just now'],
  [1800, '30 min ago'],
  [20 * 3600, '20 h ago'],
  [4 * 86_400, '4 days ago'],
  [100 * 86_400, '3 months ago'],
  [400 * 86_400, '1 year ago'],
])('an age of %s seconds is %s', (age, text) => {
  expect(formatAge(1e9 - age, 1e9)).toBe(text);
});

test.each([
  [2400, '40 min'],
  [34_800, '9 h 40 min'],
  [21_600, '6 h'],
  [3 * 86_400, '3 days'],
])('%s seconds last %s', (duration, text) => expect(formatDuration(duration)).toBe(text));

test.each([
  [7200, 600, false],
  [7201, 600, true],
  [7201, null, true],
  [3 * 3600, 3600, false],
  [3 * 3600 + 1, 3600, true],
  [2 * 86_400, 86_400, false],
])('at an age of %s s and an interval of %s s, old is %s', (age, interval, old) => {
  expect(isOld(1e9 - age, interval, 1e9)).toBe(old);
});

test('a sample with no time shows its own date in every zone, and no age in hours', () => {
  const sample = { timestamp: seconds('2026-07-13T12:00Z'), date_only: true };

  for (const zone of ['Pacific/Auckland', 'America/Detroit', 'Pacific/Pago_Pago']) {
    expect(formatMoment(sample, zone)).toBe('Jul 13, 2026');
  }
  expect(formatMomentAge(sample, seconds('2026-07-13T19:00Z'))).toBe('Jul 13, 2026');
  expect(formatMomentAge(sample, seconds('2026-07-17T19:00Z'))).toBe('4 days ago');
});
