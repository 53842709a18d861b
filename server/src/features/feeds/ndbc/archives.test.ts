import { existsSync, readFileSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { DAY_SECONDS, HOUR_SECONDS } from '@tern/shared/domain';
import { feedStatusOf, markersOf } from '../testing';
import { START, createScene, type Scene } from './testing/scene';
import { stamp } from './testing/stand-in';

const PATH = '/api/v1/feeds/ndbc/archives';

let scene: Scene;

const fileOf = (id: string, year: number) => `/data/historical/stdmet/${id}h${year}.txt.gz`;
const list = async () => (await scene.site.get(PATH, scene.site.operator)).json();

/** In the layout of the 1990s, with a missing wind speed in its first row. */
function year(number: number, hours: number): Buffer {
  const rows = Array.from({ length: hours }, (_, hour) => {
    const time = stamp(Date.UTC(number, 0, 1, hour) / 1000).slice(2, -3);

    return `${time} 99 ${hour === 0 ? '99.0' : '4.5'}\n`;
  });

  return gzipSync(`YY MM DD hh WD WSPD\n${rows.join('')}`);
}

async function valuesOn(id: string, standardName: string, date: string) {
  const { obs_dataset_id, platform_id } = (await markersOf(scene.site)).get(id)!;
  const parameters = (await scene.site.get(`/api/v1/parameters?platformId=${platform_id}`)).json();
  const [series] = (
    await scene.site.get(
      `/api/v2/obs?obsDatasetId=${obs_dataset_id}&startDate=${date}&endDate=${date}`,
    )
  ).json();

  return series.parameter_obs.values[
    parameters.find((one) => one.standard_name === standardName).parameter_id
  ];
}

beforeAll(async () => void (scene = await createScene()));
beforeEach(() => scene.reset());
afterAll(() => scene.close());

it('fetches the years asked for after all else, counts them, and resumes after a restart', async () => {
  scene.addStation('AAAM4');
  scene.ndbc.files.set(fileOf('aaam4', 1996), year(1996, 3100));
  scene.ndbc.files.set(fileOf('aaam4', 1997), year(1997, 5));
  scene.ndbc.faults.set(fileOf('aaam4', 1997), 'status 503');

  const asked = await scene.site.post(PATH, {
    stations: ['aaam4'],
    first_year: 1995,
    last_year: 1997,
  });

  expect([asked.statusCode, asked.json()]).toEqual([202, { queued: 3 }]);
  expect(
    (await scene.after(0)).findIndex(({ path }) => path.includes('historical')),
  ).toBeGreaterThan(5);
  await scene.after(5);
  expect(await feedStatusOf(scene.site)).toMatchObject({
    pending: 1,
    last_error: expect.stringContaining('1997.txt.gz: status 503'),
  });

  scene.ndbc.faults.clear();
  await scene.restart();

  expect((await scene.after(60)).map(({ path }) => path)).not.toContain(fileOf('aaam4', 1996));
  expect(await list()).toMatchObject([
    { year: 1995, state: 'absent' },
    { year: 1996, state: 'stored', readings: 6199, note: null },
    { year: 1997, state: 'stored', readings: 9 },
  ]);
  expect((await feedStatusOf(scene.site)).pending).toBe(0);
  expect(await valuesOn('AAAM4', 'wind_speed', '1996-01-01')).toEqual([
    null,
    ...Array(23).fill(4.5),
  ]);

  expect((await scene.site.post(PATH, { first_year: 1995, last_year: 1997 })).json()).toEqual({
    queued: 1,
  });
  expect((await feedStatusOf(scene.site)).pending).toBe(1);
});

it('gives up on a file that is cut short and on a station that is not on the lakes, and says why', async () => {
  scene.addStation('AAAM4');
  scene.ndbc.files.set(fileOf('aaam4', 1996), year(1996, 500).subarray(0, -20));
  await scene.site.post(PATH, { stations: ['AAAM4', '41001'], first_year: 1996 });
  await scene.after(0);

  expect(await list()).toMatchObject([
    { station: '41001', state: 'failed', note: expect.stringContaining('on the lakes') },
    {
      station: 'AAAM4',
      state: 'failed',
      readings: 0,
      note: expect.stringContaining('unexpected end'),
    },
  ]);
});

it.each([
  [{ first_year: 2020, last_year: 2019 }, 'last_year'],
  [{ first_year: 9999 }, 'first_year'],
  [{ first_year: 2020 }, 'stations'],
  [{ first_year: 2020, stations: ['45 004'] }, 'stations'],
])('refuses %j', async (body, field) => {
  const reply = await scene.site.post(PATH, body);

  expect([reply.statusCode, reply.json().detail]).toEqual([
    422,
    expect.stringMatching(`^${field}`),
  ]);
});

it("fetches a station's other files after its standard one, and remembers which it lacks", async () => {
  const others = (requests: { path: string }[]) =>
    requests.map(({ path }) => path).filter((path) => !/txt|xml/.test(path));
  const text = `#YY MM DD hh mm SRAD1\n#yr mo dy hr mn w/m2\n${stamp(START)} 512.0\n`;

  scene.addStation('AAAM4');
  scene.ndbc.files.set('/data/realtime2/AAAM4.srad', text).set('/data/5day2/AAAM4_5day.srad', text);

  expect(others((await scene.after(0)).slice(-5))).toHaveLength(4);
  expect(
    await valuesOn(
      'AAAM4',
      'surface_downwelling_shortwave_flux_in_air',
      stamp(START).slice(0, 10).replaceAll(' ', '-'),
    ),
  ).toContain(512);

  await scene.restart();
  expect(others(await scene.after(HOUR_SECONDS))).toEqual(['/data/5day2/AAAM4_5day.srad']);
  expect(others(await scene.after(7 * DAY_SECONDS))).toContain('/data/realtime2/AAAM4.adcp');
});

const FOLDER = resolve('../shared/data/ndbc/historical');

(existsSync(FOLDER) ? it : it.skip)("stores a recorded year of 45004's", async () => {
  const text = readFileSync(resolve(FOLDER, '45004h2002.txt'), 'utf8');
  const day = text.split('\n').filter((line) => line.startsWith('2002 07 04'));

  scene.addStation('45004');
  scene.ndbc.files.set(fileOf('45004', 2002), gzipSync(text));
  await scene.site.post(PATH, { stations: ['45004'], first_year: 2002 });
  await scene.after(0);

  expect(await list()).toMatchObject([{ state: 'stored', note: null }]);
  expect(await valuesOn('45004', 'wind_speed', '2002-07-04')).toEqual(
    day.map((line) => Number(line.split(/ +/)[5])),
  );
});

(existsSync(FOLDER) ? it : it.skip)(
  'stores the recorded .ocean, .spec, .srad and .adcp files',
  async () => {
    scene.addStation('AAAM4');
    for (const name of ['45183.ocean', '44013.spec', '45027.srad', '44029.adcp']) {
      const lines = readFileSync(resolve(FOLDER, '../other', name), 'utf8').split(/(?<=\n)/);

      scene.ndbc.files.set(`/data/realtime2/AAAM4${extname(name)}`, lines.slice(0, 50).join(''));
    }
    await scene.after(0);

    const parameters = (await scene.site.get('/api/v1/parameters')).json();
    const countOf = (name: string) =>
      parameters.filter((one) => one.standard_name.includes(name)).length;

    expect(await feedStatusOf(scene.site)).toMatchObject({ pending: 0, last_error: null });
    expect(countOf('sea_water_speed')).toBeGreaterThan(5);
    expect(['swell_wave_significant_height', 'shortwave'].map(countOf)).toEqual([1, 1]);
    expect(
      await valuesOn('AAAM4', 'fractional_saturation_of_oxygen_in_sea_water', '2018-08-01'),
    ).toContain(106.5);
  },
);
