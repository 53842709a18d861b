import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { createTestApp, type TestApp } from '../../testing';
import { ingestSeries } from '../ingest';
import { addBuoy, HOUR, PAST, water, wind } from '../ingest/testing/buoy';

let t: TestApp;

beforeAll(async () => (t = await createTestApp()));
afterAll(() => t.close());

const SINCE = 'startDate=2024-07-01';

test('figures come from every reading that passed, and a failure names its test', async () => {
  const buoy = await addBuoy(t);
  const speeds = [2, 4, 90, 6];

  await buoy.push(speeds.map((speed, index) => wind(PAST + index * HOUR, speed)));
  await buoy.push([wind(PAST, 270, { standard_name: 'wind_from_direction' })]);
  const [speed, direction] = (await buoy.parameters()).map(({ parameter_id }) => parameter_id);
  const range = `obsDatasetId=${buoy.id}&${SINCE}`;

  expect(await buoy.read(`v2/obs-summary?${range}&parameterIds=${speed}`)).toMatchObject([
    { standard_name: 'wind_speed', count: 4, failed: 1, mean: { value: 4 }, maximum: { value: 6 } },
  ]);
  expect((await buoy.series()).failures).toEqual({ [speed]: [[PAST + 2 * HOUR, 'gross_range']] });

  const rose = await buoy.read(`v2/obs-rose?${range}&speedId=${speed}&directionId=${direction}`);
  expect(rose.counts[12][2]).toBe(1);

  for (const [call, cause] of [
    [`obs-rose?speedId=${direction}&directionId=${speed}`, /speedId.*not a speed/],
    [`obs-grid?parameterIds=${speed},${direction}`, /same quantity/],
    [`obs-years?parameterId=${speed}&endDate=2026-01-01`, /more than a year/],
    ['obs?minDepth=5&maxDepth=4', /minDepth.*may not exceed/],
  ] as const) {
    expect((await t.get(`/api/v2/${call}&${range}`)).json().detail).toMatch(cause);
  }
});

test("a depth range narrows a glider's readings, and makes no gap", async () => {
  const glider = await addBuoy(t, { platform_type: 'glider' });
  const depths = [0, 5, ...Array(20).fill(30), 5, 0];

  await glider.push(depths.map((depth, index) => water(PAST + index * 60, 10, { depth })));
  const { parameter_obs, gaps } = await glider.series(`${SINCE}&minDepth=0&maxDepth=5`);

  expect(Object.values(parameter_obs.depths)).toEqual([[0, 5, 5, 0]]);
  expect(Object.values(gaps)).toEqual([[]]);
});

test('a hidden parameter is in no figure', async () => {
  const buoy = await addBuoy(t);

  await buoy.push([water('2023-07-01T00:00Z', 9, { depth: 1 }), water(PAST, 10, { depth: 1 })]);
  const [{ parameter_id: id }] = await buoy.parameters();
  const range = `obsDatasetId=${buoy.id}&${SINCE}&endDate=2024-07-02`;
  const sizes = async () => [
    (await t.get(`/api/v2/obs-summary?${range}`)).json().length,
    (await t.get(`/api/v2/obs-grid?${range}&parameterIds=${id}`)).json().depths.length,
    (await t.get(`/api/v2/obs-years?${range}&parameterId=${id}`)).json().years.length,
  ];

  expect(await sizes()).toEqual([1, 1, 1]);
  await t.services.db
    .updateTable('parameters')
    .set({ hide_in_ui: true })
    .where('parameter_id', '=', id)
    .execute();
  expect(await sizes()).toEqual([0, 0, 0]);
});

const FOLDER = resolve('../shared/data/ndbc/historical');
const ARCHIVES = ['2002.txt', '2014.txt', '2019.txt.gz', '2023.txt.gz'];

/** [time, wave height] of each line that has one. The oldest layout has no minutes. */
function recordedWaves(archive: string) {
  const bytes = readFileSync(resolve(FOLDER, `45004h${archive}`));
  const [names, ...rows] = String(archive.endsWith('.gz') ? gunzipSync(bytes) : bytes)
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/ +/));

  return rows
    .map((row) => row.map(Number))
    .map((row) => [
      Date.UTC(row[0], row[1] - 1, row[2], row[3], names.includes('mm') ? row[4] : 0) / 1000,
      row[names.indexOf('WVHT')],
    ])
    .filter(([, height]) => height < 99);
}

(existsSync(FOLDER) ? it : it.skip)(
  "45004's archives, thinned for one chart, keep their winters as gaps and each year's peak",
  async () => {
    const buoy = await addBuoy(t);
    const years = ARCHIVES.map(recordedWaves);

    await ingestSeries(t.services, buoy.id, [
      {
        standardName: 'sea_surface_wave_significant_height',
        times: years.flat().map(([time]) => time),
        values: years.flat().map(([, height]) => height),
      },
    ]);
    const reply = await buoy.series('startDate=2002-01-01&endDate=2023-12-31&maxPoints=1500');
    const [[id, heights]] = Object.entries(reply.parameter_obs.values);

    expect(heights.length).toBeLessThanOrEqual(1500);
    years.forEach((year, index) => {
      const [first, last] = [year[0][0], year.at(-1)[0]];
      const drawn = heights.filter(
        (_, at) => reply.timestamps[at] >= first && reply.timestamps[at] <= last,
      );

      expect(Math.max(...drawn)).toBe(Math.max(...year.map(([, height]) => height)));
      if (index > 0) expect(reply.gaps[id]).toContainEqual([years[index - 1].at(-1)[0], first]);
    });

    const july = `obsDatasetId=${buoy.id}&parameterId=${id}&startDate=2023-07-01&endDate=2023-07-07`;
    const compared = await buoy.read(`v2/obs-years?${july}`);

    expect(compared.years.map(({ year }) => year)).toEqual([2019, 2014, 2002]);
    expect(compared.usual[1].years).toBe(3);
  },
);
