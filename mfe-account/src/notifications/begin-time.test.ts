import { formatBeginTime } from './begin-time';

test.each([
  ['2026-11-01T05:30:00Z', 'America/Detroit', 'Nov 1st, 2026 01:30am EDT'],
  ['2026-11-01T06:30:00Z', 'America/Detroit', 'Nov 1st, 2026 01:30am EST'],
  ['2027-01-01T03:05:00Z', 'America/Chicago', 'Dec 31st, 2026 09:05pm CST'],
  ['2026-05-12T00:00:00Z', 'UTC', 'May 12th, 2026 12:00am UTC'],
  ['2026-05-22T12:00:00Z', 'UTC', 'May 22nd, 2026 12:00pm UTC'],
  ['2026-05-03T12:00:00Z', 'UTC', 'May 3rd, 2026 12:00pm UTC'],
])('%s in %s is %s', (time, zone, text) => {
  expect(formatBeginTime(time, zone)).toBe(text);
});
