import { silenceMessage, withHeadlines } from '@tern/shared/scene';

const entry = (parameter_id, timestamp, value) => ({
  parameter_id,
  interval_seconds: 600,
  observations: [{ timestamp, value, qartod: 1 }],
});
const marker = {
  platform_id: 5,
  readings: { water: [1, 2000, 290, 1, 600], wind: [2, 2000, 0, 1, 600] },
};

test("with nothing kept, a marker's readings stand alone", () => {
  const { parameters, latest } = withHeadlines({ parameters: [], latest: [] }, marker);

  expect(parameters.map(({ standard_name }) => standard_name)).toEqual([
    'sea_water_temperature',
    'wind_speed',
  ]);
  expect(latest).toEqual([entry(1, 2000, 290), entry(2, 2000, 0)]);
});

test('the newer of two readings wins, and a kept parameter keeps its depth', () => {
  const parameters = [1, 2, 3].map((parameter_id) => ({ parameter_id, depth: 1 }));
  const latest = [entry(1, 1000, 280), entry(2, 3000, 9), entry(3, 1000, 7)];

  expect(withHeadlines({ parameters, latest }, marker)).toEqual({
    parameters,
    latest: [entry(1, 2000, 290), entry(2, 3000, 9), entry(3, 1000, 7)],
  });
});

test('offline, a platform is not blamed for a silence that may be the browser’s', () => {
  expect(silenceMessage('activated')).toMatch(/doesn't appear to be sending/);
  expect(silenceMessage('activated', true)).toMatch(/while you are offline/);
  expect(silenceMessage('temporarily_recovered', true)).toMatch(/recovered for the season/);
});
