import { HOUR_SECONDS, toIsoTime } from '@tern/shared/domain';
import { startLocalServer } from '../../../infra/testing/local-server';

type Answer = { status: number; headers?: Record<string, string>; body?: string } | 'silence';

export function alert(event: string, ends: number, more: object = {}) {
  const properties = {
    id: event,
    event,
    status: 'Actual',
    messageType: 'Alert',
    severity: 'Minor',
  };

  return { properties: { ...properties, ends: toIsoTime(ends), ...more } };
}

/** Three days from the hour before `now`: 36 km/h of wind, with waves that build after 6 hours. */
export function grid(now: number) {
  const start = (Math.floor(now / HOUR_SECONDS) - 1) * HOUR_SECONDS;
  const at = (hours: number, length: string, value: unknown) => ({
    validTime: `${toIsoTime(start + hours * HOUR_SECONDS).replace('Z', '+00:00')}/${length}`,
    value,
  });

  return {
    properties: {
      updateTime: toIsoTime(start),
      temperature: { uom: 'wmoUnit:degC', values: [at(0, 'P3D', 0)] },
      windSpeed: { uom: 'wmoUnit:km_h-1', values: [at(0, 'P3D', 36)] },
      windGust: { uom: 'wmoUnit:furlongs', values: [at(0, 'P3D', 50)] },
      windDirection: { uom: 'wmoUnit:degree_(angle)', values: [at(0, 'P3D', 350)] },
      waveHeight: { uom: 'wmoUnit:m', values: [at(0, 'PT6H', 0.3048), at(6, 'P2DT18H', 1.524)] },
      wavePeriod: { uom: 'nwsUnit:s', values: [at(0, 'PT6H', null), at(6, 'P2DT18H', 6)] },
      waveDirection: { values: [] },
      skyCover: { uom: 'wmoUnit:percent', values: [at(0, 'P3D', 70)] },
      weather: {
        values: [
          at(0, 'PT6H', [{ coverage: null, weather: null }]),
          at(6, 'PT2H', [{ coverage: 'slight_chance', weather: 'thunderstorms' }]),
        ],
      },
    },
  };
}

/** A small weather service. Its shore runs along 86.25° W, with water to the west, and Canada is north of 48°. */
export async function startNws(clock: { seconds: number }) {
  const alerts = { water: [] as object[], land: [] as object[] };
  /** By the start of a path. */
  const overrides = new Map<string, Answer>();
  const requests: { path: string; userAgent?: string }[] = [];
  const links = { base: '' };
  const json = (body: object): Answer => ({ status: 200, body: JSON.stringify(body) });

  function answer(path: string): Answer {
    const [, latitude, longitude] = /([\d.]+),(-[\d.]+)$/.exec(path)?.map(Number) ?? [];
    const isWater = longitude < -86.25;
    const cell = `${links.base}/gridpoints/GRR/${isWater ? 1 : 2},7`;

    if (/\.\d{5}/.test(path)) return { status: 301, headers: { location: '/points' } };
    if (path.startsWith('/points/') && latitude < 48) {
      return json({
        properties: {
          forecast: `${cell}/forecast`,
          forecastHourly: `${cell}/forecast/hourly`,
          forecastGridData: cell,
          forecastZone: `${links.base}/zones/forecast/${isWater ? 'LMZ847' : 'MIZ056'}`,
          timeZone: 'America/Detroit',
        },
      });
    }
    if (path.startsWith('/alerts/active?point='))
      return json({ features: alerts[isWater ? 'water' : 'land'] });
    if (/^\/gridpoints\/GRR\/\d,7$/.test(path)) return json(grid(clock.seconds));
    if (path !== '/gridpoints/GRR/2,7/forecast') return { status: 404 };

    const today = {
      name: 'This Afternoon',
      startTime: toIsoTime(clock.seconds - HOUR_SECONDS),
      endTime: toIsoTime(clock.seconds + 8 * HOUR_SECONDS),
      isDaytime: true,
      temperature: 50,
      temperatureUnit: 'F',
      windSpeed: '5 to 10 mph',
      windDirection: 'WNW',
      shortForecast: 'Sunny',
      detailedForecast: 'Sunny, with a high near 50.',
    };

    return json({ properties: { periods: [today] } });
  }

  const server = await startLocalServer(({ url: path = '', headers }, response) => {
    const reply = [...overrides].find(([start]) => path.startsWith(start))?.[1] ?? answer(path);

    requests.push({ path, userAgent: headers['user-agent'] });
    if (reply !== 'silence') response.writeHead(reply.status, reply.headers).end(reply.body);
  });

  links.base = server.url;
  return { ...server, alerts, overrides, requests, links };
}
