import { faultOf, takeTime, type Sensor } from './faults';
import { checkHealth } from './health';
import { ARMED, type Alert, type Observed } from './state';
import { placeOf, takeReadings } from './thresholds';

const DAY = 1440;
const SETTINGS = { alertSilenceMinutes: 120, alertSampleSilenceDays: 14 };
const ALERT: Alert = { ...ARMED, min_threshold: null, max_threshold: 2, reminder_seconds: 86_400 };

const at = (minute: number, value: number, rest = {}): Observed => ({
  time: minute * 60,
  value,
  qartod: 1,
  qualifier: null,
  ...rest,
});

const sensor = (latest: Observed | null, rest: Partial<Sensor> = {}): Sensor => ({
  latest,
  arrivedAt: null,
  intervalSeconds: 600,
  isSampled: false,
  failingSince: null,
  ...rest,
});

/** What is told, as 'kind@minute'. A list is a batch, and a pair is the sensor at a minute. */
function tell(steps: (Observed | Observed[] | { now: number; is: Sensor })[], rest = {}) {
  let alert = { ...ALERT, ...rest };

  return steps.flatMap((step) => {
    const { state, news } =
      'now' in step
        ? takeTime(alert, step.is, faultOf(step.is, SETTINGS, step.now * 60), step.now * 60)
        : takeReadings(alert, [step].flat());
    const minute = 'now' in step ? step.now : (news?.reading?.time ?? 0) / 60;

    alert = { ...alert, ...state };
    return news ? `${news.reminder ? 'still' : news.kind.replace(/_m.*/, '')}@${minute}` : [];
  });
}

test.each([
  ['on the limit', at(0, 2), {}, 'inside'],
  ['on it but for rounding', at(0, 0.9144), { min_threshold: 3 * 0.3048 }, 'inside'],
  ['past a limit of zero', at(0, -0.01), { min_threshold: 0 }, 'below'],
  ['suspect', at(0, 3, { qartod: 3 }), {}, 'above'],
  ['failed', at(0, 30, { qartod: 4 }), {}, null],
  ['<0.1, under an upper limit', at(0, 0.1, { qualifier: '<' }), {}, 'inside'],
  ['<5, perhaps over it', at(0, 5, { qualifier: '<' }), {}, null],
  ['<0.1, with a lower limit', at(0, 0.1, { qualifier: '<' }), { min_threshold: 1 }, null],
  ['>2, surely over', at(0, 2, { qualifier: '>' }), {}, 'above'],
  ['>1, perhaps over', at(0, 1, { qualifier: '>' }), {}, null],
])('a reading that is %s', (_, reading, limits, place) => {
  expect(placeOf(reading, { ...ALERT, ...limits })).toBe(place);
});

test.each([1, 10, 60])('hovering at the limit every %d minutes gives one notice', (minutes) => {
  const readings = [1.98, 2.01, 1.99, 2.02].map((value, n) => at(n * minutes, value));

  expect(tell(readings)).toEqual([`above@${minutes}`]);
  expect(tell([readings])).toHaveLength(1);
});

test('reminders come daily or weekly', () => {
  const storm = Array.from({ length: 30 }, (_, n) => at((n * DAY) / 4, 3));

  expect(tell(storm.slice(0, 9))).toEqual(['above@0', `still@${DAY}`, `still@${2 * DAY}`]);
  expect(tell(storm, { reminder_seconds: 604_800 })).toEqual(['above@0', `still@${7 * DAY}`]);
});

test('the all clear needs 30 unbroken minutes, and the other limit is told at once', () => {
  const failed = at(20, 30, { qartod: 4 });

  expect(tell([at(0, 3), at(10, 1), at(39, 1), at(40, 1)])).toEqual(['above@0', 'all_clear@40']);
  expect(tell([at(0, 3), at(10, 1), failed, at(40, 1)])).toEqual(['above@0']);
  expect(tell([at(0, 3), at(10, 0)], { min_threshold: 1 })).toEqual(['above@0', 'below@10']);
});

test('a batch tells of a peak in its last 30 minutes, and not of a storm that is over', () => {
  expect(tell([[at(0, 1), at(10, 3), at(20, 1)]])).toEqual(['above@10']);
  expect(tell([[at(0, 3), at(30, 1)]])).toEqual([]);
  expect(tell([[at(0, 3), at(170, 3), at(180, 3)]])).toEqual(['above@180']);
  expect(tell([at(0, 3), [at(60, 1), at(120, 1)]])).toEqual(['above@0', 'all_clear@120']);
  expect(tell([at(0, 3), [at(60, 1), at(90, 3), at(120, 1)]])).toEqual(['above@0']);
});

test('time alone clears a sample, and never a buoy', () => {
  const calm = at(10, 1);
  const lab = sensor(calm, { isSampled: true, arrivedAt: 3 * DAY * 60 });
  const labTimes = [29, 30].map((minutes) => ({ now: 3 * DAY + minutes, is: lab }));
  const buoyTimes = [100, 200].map((now) => ({ now, is: sensor(calm) }));

  expect(tell([at(0, 3), calm, ...labTimes])).toEqual(['above@0', `all_clear@${3 * DAY + 30}`]);
  expect(tell([at(0, 3), calm, ...buoyTimes])).toEqual(['above@0', 'sensor_silent@200']);
});

test.each([
  [{}, 120],
  [{ intervalSeconds: 86_400 }, 3 * DAY],
  [{ isSampled: true, intervalSeconds: null }, 14 * DAY],
  [{ arrivedAt: 600 }, 130],
])('a sensor with %j is silent after %d minutes', (rest, minutes) => {
  const faultAt = (now: number) => faultOf(sensor(at(0, 1), rest), SETTINGS, now * 60);

  expect([faultAt(minutes), faultAt(minutes + 1)]).toEqual([null, 'silent']);
});

test('each silence is told, and failing on and off once a day', () => {
  const silence = (from: number) => [at(from, 1), { now: from + 200, is: sensor(at(from, 1)) }];
  const failure = (now: number) => [
    at(now - 40, 1),
    { now, is: sensor(at(now, 30, { qartod: 4 }), { failingSince: 0 }) },
  ];

  expect(tell([0, 300].flatMap(silence))).toEqual(['sensor_silent@200', 'sensor_silent@500']);
  expect(tell([100, 200, 100 + DAY].flatMap(failure))).toEqual([
    'sensor_failing@100',
    `sensor_failing@${100 + DAY}`,
  ]);
});

test('a battery or a buoy that hovers at its limit is told once, until it is well inside', () => {
  const station = { latitude: 43, longitude: -87, radius_meters: 1000 };
  const checks = {
    silent_after_seconds: null,
    failing_sensors: false,
    min_battery_volts: 12,
    station,
  };
  const days = [
    [11.9, 43.01],
    [12.1, 43.0085],
    [11.9, 43.01],
    [13, 43],
    [11.9, 43.01],
  ];
  let told = {};

  const counts = days.map(([volts, latitude], day) => {
    const latest = at(day * DAY, volts);
    const battery = { ...sensor(latest), parameterId: 1, standardName: 'battery_voltage' };
    const position = { time: latest.time, latitude, longitude: -87 };
    const result = checkHealth(
      checks,
      { since: 0, sensors: [battery], position },
      told,
      latest.time,
    );

    told = result.told;
    return result.troubles.length;
  });
  expect(counts).toEqual([2, 0, 0, 0, 2]);
});
