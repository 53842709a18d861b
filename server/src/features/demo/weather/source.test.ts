import { weather } from '@tern/shared/contract';
import { DAY_SECONDS, HOUR_SECONDS } from '@tern/shared/domain';
import { FLEET } from '../fleet';
import { createReporter } from '../reports';
import { isInCanada } from './border';
import { demoWeather } from './source';

const JULY = Date.parse('2026-07-01T16:00:00Z') / 1000;
const member = (id: string) => FLEET.find((one) => one.id === id)!;

it('forecasts the wind, air and waves that a buoy goes on to measure', async () => {
  const buoy = member('DEMO-M01');
  const { hours } = weather.shape.forecast.parse((await demoWeather(buoy, JULY)).forecast);
  const reporter = createReporter(buoy, JULY);

  function meanError(name: string, offset = 0) {
    const errors = hours.map((hour) => {
      const [report] = reporter.reportsIn({
        after: hour.timestamp - 1,
        until: hour.timestamp + HOUR_SECONDS,
      });

      return Math.abs(
        report.samples.find((one) => one.standardName === name).value + offset - hour[name],
      );
    });

    return errors.reduce((a, b) => a + b) / errors.length;
  }

  expect(meanError('wind_speed')).toBeLessThan(1);
  expect(meanError('air_temperature', 273.15)).toBeLessThan(0.3);
  expect(meanError('sea_surface_wave_significant_height')).toBeLessThan(0.1);
});

it('warns small craft just when the wind or the waves call for it, and always has a warning at one pier', async () => {
  const seen = new Set<boolean>();

  for (let now = JULY; now < JULY + 300 * DAY_SECONDS; now += 25 * DAY_SECONDS) {
    const { forecast, warnings } = await demoWeather(member('DEMO-M06'), now);
    const isRough = forecast.hours
      .slice(0, 18)
      .some(
        (hour) => hour.wind_speed >= 11.32 || hour.sea_surface_wave_significant_height >= 1.524,
      );

    seen.add(isRough);
    expect(warnings.in_force.map(({ kind }) => kind)).toEqual(isRough ? ['marine'] : []);
    expect((await demoWeather(member('DEMO-M11'), now)).warnings.in_force).toContainEqual(
      expect.objectContaining({ kind: 'beach', headline: expect.stringContaining('simulated') }),
    );
  }
  expect(seen.size).toBe(2);
});

it.each([
  ['Toronto', 43.63, -79.38, true],
  ['Thunder Bay', 48.4, -89.2, true],
  ['Tobermory', 45.25, -81.66, true],
  ['Isle Royale', 48, -88.8, false],
  ['Put-in-Bay', 41.65, -82.82, false],
  ['Oswego', 43.46, -76.51, false],
])('knows which side of the border %s is on', async (_, latitude, longitude, isCanadian) => {
  const { warnings } = await demoWeather({ latitude, longitude }, JULY);

  expect(isInCanada({ latitude, longitude })).toBe(isCanadian);
  expect(warnings.status).toBe(isCanadian ? 'unavailable' : 'available');
});
