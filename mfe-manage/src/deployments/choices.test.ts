import { CHOICES, eventOf, outcomeOf } from './choices';
import { fromWallTime, toWallTime } from './wall-time';

const [deploy, recover] = CHOICES;
const deployed = { ...eventOf(deploy, 1000), platform_event_id: 1 } as never;

test('each choice has its collection status and its fixed description', () => {
  expect(CHOICES.map(({ event, status }) => `${event} ${status}`)).toEqual([
    'activated active',
    'recovered inactive',
    'testing testing',
    'decommissioned inactive',
  ]);
  expect(eventOf(deploy, 0)).toMatchObject({
    event_time: '1970-01-01T00:00:00.000Z',
    description: 'Platform marked as Deployed from Platform Management Web Console',
  });
});

test.each([
  [deploy, 1500, 'unchanged'],
  [recover, 999, 'history'],
  [recover, 1000, 'current'],
  [recover, 2001, 'scheduled'],
])('the outcome follows from the event in force and the date: %#', (choice, time, outcome) => {
  expect(outcomeOf(choice, time, deployed, 2000)).toBe(outcome);
});

test.each(['UTC', 'local'])('a date reads back as it was written in %s', (zone) => {
  expect(fromWallTime(toWallTime(1_778_336_400, zone), zone)).toBe(1_778_336_400);
  expect(fromWallTime('', zone)).toBeNull();
});
