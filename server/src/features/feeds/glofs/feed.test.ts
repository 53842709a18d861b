import { HOUR_SECONDS, frameFolder } from '@tern/shared/domain';
import { startLocalServer, type LocalServer } from '../../../infra/testing/local-server';
import { createTestApp, type TestApp } from '../../../testing';
import { BOXES, modelFile } from '../../forecast/testing/model-file';
import { driveFeed, feedStatusOf } from '../testing';
import { glofsFeed } from './feed';
import { PYDAP, pydap, standIn, type DapServer } from './testing/servers';

const MIDNIGHT = Date.UTC(2026, 6, 1) / 1000;
const at = (hour: number) => MIDNIGHT + hour * HOUR_SECONDS;

let site: TestApp;
let front: LocalServer;
let server: DapServer;
let requests: string[] = [];
let fault: { on: RegExp; kind: 'outage' | 'cut' } | undefined;

beforeAll(async () => {
  front = await startLocalServer(async ({ url = '' }, response) => {
    const kind = fault?.on.test(url) && fault.kind;

    requests.push(decodeURIComponent(url));
    if (kind === 'outage') return response.writeHead(503).end();

    const { status, body } = await server.answer(url).catch(() => ({ status: 502, body: '' }));
    response.writeHead(status).end(kind === 'cut' ? body.slice(0, -8) : body);
  });
  site = await createTestApp({
    env: {
      TERN_MODE: 'live',
      TERN_FEEDS: 'glofs',
      TERN_GLOFS_URL: front.url,
      TERN_GLOFS_FORECAST_HOURS: '4',
      TERN_FORECAST_RETENTION_DAYS: '1',
    },
  });
});
afterAll(() => Promise.all([site.close(), front.close()]));

/** Lists files such as `f002`. A run's water is as many degrees warmer as its cycle's hour. */
function arrive(model: 'leofs' | 'lmhofs', cycleHour: number, names: string) {
  const [year, month, day, hour] = frameFolder(at(cycleHour)).split('/');

  for (const name of names.split(' ')) {
    const time = at(cycleHour + Number(name.slice(1)) - (name[0] === 'n' ? 6 : 0));

    server.add(
      `NOAA/${model.toUpperCase()}/MODELS/${year}/${month}/${day}/${model}.t${hour}z.${year}${month}${day}.fields.${name}.nc`,
      modelFile({
        times: [time],
        box: BOXES[model],
        celsius: 10 + cycleHour,
        hasWind: model === 'leofs',
      }),
    );
  }
}

/** For each lake, each hour that is shown, and the hour of the cycle that it is from. */
async function shown() {
  const hour = (time: number) => (time - MIDNIGHT) / HOUR_SECONDS;
  const { lakes } = (await site.get('/api/v1/forecast')).json();

  return Object.fromEntries(
    lakes.map(({ lake, frames }) => [
      lake,
      frames.map(({ time, issued_at }) => `${hour(time)}:${hour(issued_at)}`).join(' '),
    ]),
  );
}

const asked = (pattern: RegExp) => requests.filter((url) => pattern.test(url));

for (const [name, start, isThere] of [
  ['a stand-in', standIn, true],
  ['pydap', pydap, PYDAP],
] as const) {
  (isThere ? describe : describe.skip)(`the glofs feed against ${name}`, () => {
    const clock = { seconds: at(9) };
    let work: () => Promise<number>;

    async function later() {
      clock.seconds += 900;
      await work();
    }

    beforeAll(async () => {
      await site.db.deleteFrom('forecast_runs').execute();
      await site.services.blobs.deleteFolder('forecast-meshes');
      requests = [];
      server = await start();
      work = await driveFeed(site, glofsFeed, clock);
    });
    afterAll(() => server.close());

    test('it publishes the newest complete run and the past, and passes over a partial run', async () => {
      arrive('leofs', -6, 'n004 f000 f002 f004');
      arrive('leofs', 0, 'n000 n002 n004 n006 f000 f001 f002 f004');
      arrive('leofs', 6, 'n004 f000 f002');
      arrive('lmhofs', 6, 'f000 f002 f004');
      await work();

      expect(await shown()).toEqual({
        'lake-erie': '-8:-6 -6:0 -4:0 -2:0 0:0 2:0 4:0',
        'lake-huron': '6:6 8:6 10:6',
        'lake-michigan': '6:6 8:6 10:6',
      });
      expect(await feedStatusOf(site)).toMatchObject({
        name: 'glofs',
        pending: 0,
        last_success: expect.any(String),
        last_error: expect.stringMatching(/^l[so]ofs: no complete run/),
      });
      expect((await site.get('/api/v1/bathymetry')).json()).toMatchObject({
        max_depth: expect.closeTo(30, 0),
      });
    });

    test('it reads only the surface, and each hour once for Michigan and Huron', () => {
      expect(asked(/lmhofs.*temp\[/)).toHaveLength(3);
      expect(asked(/temp\[0:1:0\]\[1:1:1\]\[0:1:48\]/)).toEqual(asked(/temp\[/));
    });

    test('through an outage and a broken reply, it goes on showing the last whole run', async () => {
      const before = await shown();

      arrive('leofs', 6, 'f004');
      for (fault of [
        { on: /leofs.t06z.*f002/, kind: 'outage' },
        { on: /leofs.t06z.*f004.*temp/, kind: 'cut' },
      ] as const) {
        await later();

        expect(await shown()).toEqual(before);
        expect(await feedStatusOf(site)).toMatchObject({
          pending: 4,
          last_error: expect.stringMatching(
            fault.kind === 'cut' ? /f004.nc: the reply is cut short/ : /f002.nc: status 503/,
          ),
        });
      }
    });

    test('after a restart it fetches only what the run lacks, and never the mesh again', async () => {
      // A past day's catalogue that cannot be had does not hold the new run up.
      fault = { on: /LEOFS.*06\/30\/catalog/, kind: 'outage' };
      work = await driveFeed(site, glofsFeed, clock);
      await later();

      const point = (
        await site.get('/api/v1/forecast/point?latitude=42.15&longitude=-81.5')
      ).json();

      expect((await shown())['lake-erie']).toBe('-8:-6 -6:0 -4:0 -2:0 0:0 2:0 4:6 6:6 8:6 10:6');
      expect(point.values.sea_water_temperature.slice(5, 7)).toEqual([285.15, 291.15]);
      expect(point.values.wind_speed.at(-1)).toBe(8.5);
      expect(asked(/leofs.t06z.*(n004|f000|f002).*temp\[/)).toHaveLength(3);
      expect(asked(/leofs.*nv\[/)).toHaveLength(1);

      fault = undefined;
      await later();
      expect((await feedStatusOf(site)).pending).toBe(0);
    });
  });
}
