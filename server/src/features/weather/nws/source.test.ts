import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { weather } from '@tern/shared/contract';
import { HOUR_SECONDS } from '@tern/shared/domain';
import { readSettings } from '../../../infra/settings';
import { startLocalServer } from '../../../infra/testing/local-server';
import { alert, startNws } from '../testing/stand-in';
import { createNwsSource } from './source';

/** A Wednesday, at 12:20 in Detroit. */
const NOON = Date.parse('2026-07-01T16:20:00Z') / 1000;
const MID_LAKE = { latitude: 43.000049, longitude: -87 };
const INSHORE = { latitude: 43.05, longitude: -86.3 };
const PIER = { latitude: 43.057, longitude: -86.24 };
const INLAND = { latitude: 43, longitude: -85.6 };

const clock = { seconds: NOON };
const report = { success: jest.fn(), error: jest.fn(), pending: jest.fn() };
let nws: Awaited<ReturnType<typeof startNws>>;
let source: ReturnType<typeof createNwsSource>;

const open = (deadlineMs = 60_000) =>
  createNwsSource(readSettings({ TERN_NWS_URL: nws.url }), report, deadlineMs);
const paths = () => nws.requests.splice(0).map(({ path }) => path);

async function ask(position: typeof PIER) {
  return weather.parse({ ...position, source: 'nws', ...(await source(position, clock.seconds)) });
}

beforeEach(async () => {
  clock.seconds = NOON;
  nws = await startNws(clock);
  source = open();
  report.error.mockClear();
});
afterEach(() => nws.close());

it('forecasts wind and waves on the water from the grid, in canonical units', async () => {
  const { forecast, warnings } = await ask(MID_LAKE);

  expect(forecast.hours).toHaveLength(48);
  expect(forecast.hours[0]).toMatchObject({
    timestamp: NOON - 1200,
    summary: 'Mostly Cloudy',
    air_temperature: 273.15,
    wind_speed: 10,
    wind_speed_of_gust: null,
    wind_from_direction: 350,
    sea_surface_wave_significant_height: 0.305,
    sea_surface_wave_period_at_variance_spectral_density_maximum: null,
  });
  expect(forecast.periods.slice(0, 4).map(({ name }) => name)).toEqual([
    'Today',
    'Tonight',
    'Thursday',
    'Thursday Night',
  ]);
  expect(forecast.periods[0]).toMatchObject({
    end: Date.parse('2026-07-01T18:00:00-04:00') / 1000,
    summary: 'Slight Chance Thunderstorms',
    sea_surface_wave_significant_height: 1.524,
  });
  expect(warnings).toEqual({ status: 'available', checked_at: NOON, in_force: [] });
  expect(paths().sort()).toEqual([
    '/alerts/active?point=43,-87',
    '/gridpoints/GRR/1,7',
    '/points/43,-87',
  ]);
});

it("gives the forecaster's words on land", async () => {
  expect((await ask(INLAND)).forecast.periods).toMatchObject([
    {
      name: 'This Afternoon',
      summary: 'Sunny',
      air_temperature: 283.15,
      wind_speed: 4.47,
      wind_from_direction: 292.5,
    },
  ]);
});

it('shows marine warnings on a pier, beach hazards at an inshore buoy, and neither far away', async () => {
  const later = NOON + HOUR_SECONDS;
  const shown = async (position: typeof PIER) =>
    (await ask(position)).warnings.in_force.map(
      (one) => `${one.event}: ${one.kind}, ${one.applies_to}`,
    );

  nws.alerts.water.push(
    alert('Small Craft Advisory', later),
    alert('Gale Warning', NOON - 1),
    alert('Storm Warning', later, { status: 'Test' }),
    alert('Gale Watch', later, { messageType: 'Cancel' }),
  );
  nws.alerts.land.push(
    alert('Heat Advisory', later),
    alert('Beach Hazards Statement', later, { severity: 'Moderate' }),
  );

  expect(await shown(MID_LAKE)).toEqual(['Small Craft Advisory: marine, position']);
  expect(await shown(INSHORE)).toEqual([
    'Beach Hazards Statement: beach, nearby_shore',
    'Small Craft Advisory: marine, position',
  ]);
  expect(await shown(PIER)).toContain('Small Craft Advisory: marine, nearby_water');
  expect((await shown(INLAND)).join()).not.toContain('marine');
});

it('asks once for many visitors, and again for warnings after two minutes', async () => {
  await Promise.all(Array.from({ length: 20 }, () => ask(MID_LAKE)));
  expect(paths()).toHaveLength(3);

  clock.seconds += 119;
  await ask(MID_LAKE);
  expect(paths()).toEqual([]);

  clock.seconds += 1;
  await ask(MID_LAKE);
  expect(paths()).toEqual(['/alerts/active?point=43,-87']);
});

it('says that Canada is not covered, whether or not a grid reaches it', async () => {
  const notCovered = {
    status: 'unavailable',
    reason: 'not_covered',
    message: expect.stringContaining('Canada'),
  };
  const properties = { forecastGridData: `${nws.url}/gridpoints/GRR/1,7` };

  expect((await ask({ latitude: 48.5, longitude: -87 })).warnings).toEqual(notCovered);

  nws.overrides.set('/points', { status: 200, body: JSON.stringify({ properties }) });
  expect(await ask(MID_LAKE)).toMatchObject({
    forecast: { status: 'available' },
    warnings: notCovered,
  });
});

it.each([
  ['/alerts', { status: 500 }],
  ['/alerts', { status: 404 }],
  ['/alerts', { status: 200, body: '{}' }],
  ['/alerts', { status: 200, body: '{"features":[' }],
  ['/alerts', { status: 200, body: '{"features":[{"properties":{}}]}' }],
  ['/points', { status: 503 }],
])('never says "none in force" when %s answers %j', async (path, answer) => {
  nws.overrides.set(path, answer);

  expect((await ask(MID_LAKE)).warnings).toEqual({
    status: 'unavailable',
    reason: 'outage',
    message: expect.stringContaining('may be in force'),
  });
});

it('keeps what it last knew through an outage, says so, and recovers', async () => {
  nws.alerts.water.push(alert('Gale Warning', NOON + 5 * HOUR_SECONDS));
  await ask(MID_LAKE);
  nws.overrides.set('/', { status: 502 });

  clock.seconds += HOUR_SECONDS;
  expect(await ask(MID_LAKE)).toMatchObject({
    forecast: { status: 'available', is_stale: true },
    warnings: { status: 'unavailable', last_known: [{ event: 'Gale Warning' }] },
  });
  expect(report.error).toHaveBeenCalledWith('/alerts: status 502 Bad Gateway');

  paths();
  await ask(MID_LAKE);
  expect(paths()).toEqual([]);

  clock.seconds += 12 * HOUR_SECONDS;
  expect((await ask(MID_LAKE)).forecast).toMatchObject({ status: 'unavailable', reason: 'outage' });

  nws.overrides.clear();
  clock.seconds += 60;
  expect(await ask(MID_LAKE)).toMatchObject({
    forecast: { is_stale: false },
    warnings: { in_force: [] },
  });
});

it('asks nothing more while a Retry-After lasts', async () => {
  nws.overrides.set('/', { status: 429, headers: { 'retry-after': '600' } });
  await ask(MID_LAKE);

  expect((await ask(INLAND)).warnings.reason).toBe('outage');
  expect(paths()).toHaveLength(1);
});

it('answers a visitor although the service never does', async () => {
  nws.overrides.set('/', 'silence');
  source = open(1);

  expect(await ask(MID_LAKE)).toMatchObject({
    forecast: { reason: 'outage' },
    warnings: { reason: 'outage' },
  });
});

it('follows links and redirects nowhere but to its own base URL', async () => {
  const visited = jest.fn((_, response) => response.end());
  const other = await startLocalServer(visited);

  nws.links.base = other.url;
  nws.overrides.set('/alerts', { status: 302, headers: { location: `${other.url}/alerts` } });

  const { forecast } = await ask(INLAND).finally(() => other.close());

  expect(forecast.status).toBe('available');
  expect(visited).not.toHaveBeenCalled();
});

const FOLDER = resolve('../shared/data/nws');

(existsSync(FOLDER) ? describe : describe.skip)('on recorded replies', () => {
  /** Their links are pointed at the stand-in. */
  function serve(path: string, file: string) {
    nws.overrides.set(path, {
      status: 200,
      body: readFileSync(resolve(FOLDER, file), 'utf8').replaceAll(
        'https://api.weather.gov',
        nws.url,
      ),
    });
  }

  it('reads a worded forecast, and a watch that outlasts its bulletin', async () => {
    serve('/points', 'points.json');
    serve('/alerts', 'alerts_active_zone.json');
    nws.overrides.set('/gridpoints/TAE/58,65/forecast/hourly', { status: 404 });
    serve('/gridpoints/TAE/58,65/forecast', 'gridpoints_forecast_us.json');
    clock.seconds = Date.parse('2019-10-13T19:00:00Z') / 1000;

    const { forecast, warnings } = await ask(INLAND);

    expect(forecast.periods).toMatchObject([
      {
        name: 'This Afternoon',
        air_temperature: 278.15,
        precipitation_probability: 20,
        wind_from_direction: 180,
      },
      { name: 'Tonight', summary: 'Mostly Clear', wind_speed: 2.235 },
    ]);
    expect(warnings.in_force).toMatchObject([
      { event: 'Flood Watch', severity: 'severe', ends: Date.parse('2019-12-22T18:00:00Z') / 1000 },
    ]);
  });

  it('falls back on the hourly forecast where there is no grid', async () => {
    serve('/points', 'nws_gridpoints.json');
    serve('/gridpoints/BOX/66,45/forecast/hourly', 'nws_hourly.json');
    clock.seconds = Date.parse('2024-09-14T18:30:00Z') / 1000;

    const { hours, periods } = (await ask(INLAND)).forecast;

    expect(hours[0]).toMatchObject({
      summary: 'Sunny',
      air_temperature: 295.372,
      wind_speed: 2.682,
      wind_from_direction: 90,
    });
    expect(periods).toHaveLength(14);
  });
});
