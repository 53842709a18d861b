import fc from 'fast-check';
import { timeAxis, zoneNames } from './time-axis';

const DETROIT = 'America/Detroit';
const between = (start, end) => ({ start: Date.parse(start) / 1000, end: Date.parse(end) / 1000 });
const textsOf = (...args) => timeAxis(...args).labels.map(({ text }) => text);

test('the hour that repeats in autumn has two ticks, each with its zone', () => {
  const window = between('2026-11-01T04:00Z', '2026-11-01T08:00Z');

  expect(textsOf(window, DETROIT, 800)).toEqual(['Sun 1', '1 am EDT', '1 am EST', '2 am', '3 am']);
  expect(zoneNames(window, DETROIT)).toBe('EDT and EST');
});

test('the hour that spring skips has no tick', () => {
  expect(textsOf(between('2026-03-08T06:00Z', '2026-03-08T08:00Z'), DETROIT, 800)).toEqual([
    '1 am',
    '3 am',
    '4 am',
  ]);
});

test("days are divided at the viewer's midnights, and named in their middles", () => {
  const window = between('2026-10-28T04:00Z', '2026-11-04T05:00Z');
  const { labels, dividers } = timeAxis(window, DETROIT, 780);

  expect(labels.map(({ text }) => text)).toEqual([
    'Wed, Oct 28',
    'Thu 29',
    'Fri 30',
    'Sat 31',
    'Sun, Nov 1',
    'Mon 2',
    'Tue 3',
  ]);
  expect(dividers.slice(1).map((at, index) => (at - dividers[index]) / 3600)).toEqual([
    24, 24, 24, 24, 25, 24, 24,
  ]);
});

test('a zone half an hour off UTC has its ticks on its own hours', () => {
  const { labels } = timeAxis(
    between('2026-07-01T12:00Z', '2026-07-01T13:00Z'),
    'America/St_Johns',
    800,
  );

  expect(labels).toEqual([{ at: Date.parse('2026-07-01T12:30Z') / 1000, text: '10 am' }]);
});

test('long windows are ticked by month or year', () => {
  expect(textsOf(between('2022-12-15', '2023-12-15'), 'UTC', 300)).toEqual([
    'Jan 2023',
    'Apr 2023',
    'Jul 2023',
    'Oct 2023',
  ]);
  expect(textsOf(between('2002-06-01', '2023-12-15'), 'UTC', 300)).toEqual([
    '2005',
    '2010',
    '2015',
    '2020',
  ]);
});

test('any window has labels, in order and with room between them', () => {
  const days = fc.oneof(fc.integer({ min: 1, max: 90 }), fc.integer({ min: 90, max: 20_000 }));

  fc.assert(
    fc.property(
      fc.integer({ min: 1e9, max: 2e9 }),
      days,
      fc.integer({ min: 220, max: 1400 }),
      (start, count, width) => {
        const seconds = count * 86_400;
        const pixels = timeAxis({ start, end: start + seconds }, DETROIT, width).labels.map(
          ({ at }) => ((at - start) / seconds) * width,
        );

        expect(pixels.length).toBeGreaterThan(0);
        pixels.slice(1).forEach((x, index) => expect(x - pixels[index]).toBeGreaterThan(38));
      },
    ),
  );
});
