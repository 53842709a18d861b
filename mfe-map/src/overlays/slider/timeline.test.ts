import { formatTimeParameter, parseTime } from './time-parameter';
import { buildTimeline, framesOf, labelFrame, reachable } from './timeline';

const at = (text: string) => Date.parse(text) / 1000;
const DETROIT = 'America/Detroit';

function timeline(now: string, options = {}) {
  return buildTimeline({
    now: at(now),
    timeZone: DETROIT,
    isMobile: false,
    linked: null,
    ...options,
  });
}

const labels = ({ days }) => days.map(({ label }) => label);
const hours = ({ days }) => days.map(({ start, end }) => (end - start) / 3600);

test('today is in the middle on a desktop, and first on a phone', () => {
  expect(labels(timeline('2023-09-28T22:00Z'))).toEqual([
    'Tue 26',
    'Wed 27',
    'Today',
    'Fri 29',
    'Sat 30',
  ]);
  expect(labels(timeline('2023-09-29T03:00Z', { isMobile: true }))).toEqual([
    'Today',
    'Fri 29',
    'Sat 30',
  ]);
});

test.each([
  ['2026-11-01T16:00Z', 25, '2026-11-02T05:00Z'],
  ['2026-03-08T16:00Z', 23, '2026-03-09T04:00Z'],
])('the clocks change on %s, a day of %i hours', (now, length, midnight) => {
  expect(hours(timeline(now))).toEqual([24, 24, length, 24, 24]);
  expect(timeline(now).days[3].start).toBe(at(midnight));
});

test.each([
  ['2026-11-01T04:00Z', ['12 am EDT', '1 am EST', '3 am EST']],
  ['2026-03-08T04:00Z', ['11 pm EST', '1 am EST', '4 am EDT']],
])('frames from %s are named across the change', (first, expected) => {
  const named = [0, 7200, 14_400].map((later) => labelFrame(at(first) + later, at(first), DETROIT));

  expect(named.map(({ hour, zone }) => `${hour} ${zone}`)).toEqual(expected);
});

test.each([DETROIT, 'America/Chicago', 'UTC', 'Asia/Kolkata'])(
  'in %s every hour has its frame on the slider, and frames are even hours',
  (timeZone) => {
    for (let now = at('2026-10-31T12:00Z'); now < at('2026-11-02T12:00Z'); now += 3600) {
      const frames = framesOf(buildTimeline({ now, timeZone, isMobile: true, linked: null }));

      expect(frames).toContain(now - (now % 7200));
      expect(frames.filter((frame) => frame % 7200 !== 0)).toEqual([]);
    }
  },
);

test('a link to another day of the forecast widens the slider, and one beyond it does not', () => {
  const linkedTo = (time) =>
    labels(timeline('2023-09-28T22:00Z', { isMobile: true, linked: at(time) }));

  expect(linkedTo('2023-09-27T12:00Z')).toEqual(['Wed 27', 'Today', 'Fri 29', 'Sat 30']);
  expect(linkedTo('2023-08-27T12:00Z')).toEqual(['Today', 'Fri 29', 'Sat 30']);
});

test('the address names a frame in UTC', () => {
  expect(formatTimeParameter(at('2026-07-01T14:00Z'))).toBe('2026-07-01T14:00Z');
  expect(parseTime('2026-07-01T11:59-04:00')).toBe(at('2026-07-01T14:00Z'));
});

test.each([
  null,
  '',
  'soon',
  '12',
  '2026-07-01T14:00',
  '2026-13-01T14:00Z',
  '9999-12-31T23:59-05:00',
  '0000-01-01T00:00+05:00',
])('%p is no time', (text) => {
  expect(parseTime(text)).toBeNull();
});

test.each([
  ['2023-09-25T12:00Z', true],
  ['2023-10-02T12:00Z', true],
  ['2023-09-01T12:00Z', false],
  ['2023-10-20T12:00Z', false],
])('on September 28, a link to %s can be reached: %p', (time, can) => {
  expect(reachable(at(time), at('2023-09-28T22:17Z'), DETROIT)).toBe(can ? at(time) : null);
});
