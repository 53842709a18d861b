import { sensorRows, verdictOf } from './sensors';
import { timeMarks } from './time-marks';

const clock = { nowSeconds: 1_000_000, cutoffHours: 24 };

function verdict(sensors: [hoursOld: number, qartod: number][], platform_event = 'activated') {
  const platform = { platform_type: 'moored_buoy', platform_event } as never;
  const readings = sensors.map(([hours, qartod]) => ({
    timestamp: clock.nowSeconds - hours * 3600,
    qartod,
    intervalSeconds: 600,
    configuration: {},
  }));
  const rows = sensorRows(platform, readings as never, undefined, clock);

  return Object.values(verdictOf(platform, rows, clock))
    .join(' ')
    .trim();
}

// prettier-ignore
test.each([
  [[], 'Waiting for the first report.'],
  [[[0, 1], [100, 4]], 'Reporting now.'],
  [[[0, 1], [5, 1]], 'Reporting now. One sensor needs a look.'],
  [[[0, 3], [0, 4]], 'Reporting now. Two sensors need a look.'],
  [[[5, 4], [9, 1]], 'Silent for 5 h.'],
])('the verdict on %j is "%s"', (sensors, text) => {
  expect(verdict(sensors as never)).toBe(text);
});

test('a recovered platform is not blamed for its silence', () => {
  expect(verdict([[50, 1]], 'recovered')).toBe('Not deployed.');
});

test('a platform that reported before its test waits for a test report', () => {
  expect(verdict([], 'testing')).toBe('Waiting for the first test report.');
});

test("the timeline's marks follow the wall clock across a change of time", () => {
  const start = Date.parse('2026-11-01T03:10Z') / 1000;
  const marks = timeMarks(start, start + 86_400, 'America/Detroit');

  expect(
    marks.slice(0, 3).map(({ label, time }) => [label, (time - marks[0].time) / 3600]),
  ).toEqual([
    ['Nov 1', 0],
    ['3 am', 4],
    ['6 am', 7],
  ]);
});
