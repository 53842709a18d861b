import { cutAtEvents } from './stretches';

const VOYAGE = [10, 20, 30, 40].map((time) => ({ time }));

it.each([
  ['no event', {}, ['null 10,20,30,40']],
  ['an archive from before the first event', { 25: 'activated' }, ['activated 10,20,30,40']],
  ['a recovery', { 0: 'activated', 50: 'recovered' }, ['recovered 10,20,30,40']],
  [
    'an outage',
    { 0: 'activated', 20: 'unavailable', 25: 'activated' },
    ['activated 10,20', 'unavailable 20,30', 'activated 30,40'],
  ],
])('a voyage with %s', (_, history, expected) => {
  const events = Object.entries(history).map(([time, event]) => ({ time: Number(time), event }));

  expect(
    cutAtEvents(VOYAGE, events).map(
      ({ event, points }) => `${event} ${points.map(({ time }) => time).join()}`,
    ),
  ).toEqual(expected);
});

it('makes no line of one position', () => {
  expect(cutAtEvents([{ time: 10 }], [])).toEqual([]);
});
