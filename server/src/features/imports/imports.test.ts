import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { createTestApp, type TestApp } from '../../testing';
import { PAST, wind } from '../ingest/testing/buoy';
import { addImportingBuoy, csv, longWindFile, readingsOf } from './testing/importing';

const MEGABYTE = 1024 * 1024;
const WIND = 'time,Wind Speed (m/s)';

let t: TestApp;

beforeAll(async () => {
  t = await createTestApp({
    env: { TERN_MAX_FILE_BYTES: `${2 * MEGABYTE}`, TERN_MAX_UNPACKED_BYTES: `${4 * MEGABYTE}` },
  });
});
afterAll(() => t.close());
afterEach(async () => {
  const spool = join(t.services.settings.dataDir, 'imports');

  expect(await readdir(spool).catch(() => [])).toEqual([]);
});

describe('a file', () => {
  it('is counted as a push is, with rejections by line, and is undone', async () => {
    const buoy = await addImportingBuoy(t);
    await buoy.push([wind(PAST, 5), wind(PAST + 600, 6)]);

    const file = csv(
      `${WIND},Crew`,
      '2024-07-01T00:00Z,5,a',
      '2024-07-01T00:10Z,6.5,b',
      '2024-07-01T00:20Z,7,c',
      '2024-07-01T00:30Z,-999,d',
      '2076-07-01T00:40Z,8,e',
    );
    const result = await buoy.imported(file, { filename: 'july.csv' }, await buoy.addKey());

    expect(result).toMatchObject({
      ...{ accepted: 1, duplicates: 1, replaced: 1, missing: 1 },
      rejected: [{ line: 6, reason: expect.stringContaining('in the future') }],
      columns: [
        { role: 'time' },
        { standard_name: 'wind_speed', unit: 'meters_per_second' },
        { name: 'Crew', role: 'ignore', reason: expect.any(String) },
      ],
    });
    expect(await buoy.values()).toEqual([[5, 6.5, 7]]);
    expect(await buoy.imports()).toMatchObject([
      { filename: 'july.csv', state: 'done', accepted: 1, ingest_key_id: expect.any(Number) },
    ]);

    expect(await buoy.undo(result)).toEqual({ removed: 2, restored: 1, removed_sites: 0 });
    expect(await buoy.undo(result)).toEqual({ removed: 0, restored: 0, removed_sites: 0 });
    expect(await buoy.values()).toEqual([[5, 6]]);
    expect((await buoy.call('GET', `imports/${result.import_id}`)).json()).toMatchObject({
      state: 'undone',
      columns: result.columns,
    });

    const other = await addImportingBuoy(t);
    expect(await other.undo(result)).toMatchObject({ status: 404 });
  });

  it('lists the second of two values for one time, in a dry run too', async () => {
    const buoy = await addImportingBuoy(t);
    const file = csv(WIND, '2024-07-01T00:00Z,5', '2024-07-01T00:10Z,6', '2024-07-01T00:00Z,9');

    for (const dryRun of ['true', 'false']) {
      expect(await buoy.imported(file, { dryRun })).toMatchObject({
        ...{ accepted: 2, replaced: 0 },
        rejected: [
          { line: 4, reason: expect.stringMatching(/9 is left out.*line 2 gives 5.*mapping/) },
        ],
      });
    }
    expect(await buoy.values()).toEqual([[5, 6]]);
  });

  it('is previewed by a dry run, which keeps its peak and stores nothing', async () => {
    const buoy = await addImportingBuoy(t);
    const file = longWindFile(45_000).replace(/(2020-01-29T03:07:00.000Z),.*/, '$1,21');
    const result = await buoy.imported(file, { dryRun: 'true', timeZone: 'UTC' });
    const [{ points, ...series }] = result.preview!;

    expect(result).toMatchObject({ import_id: null, accepted: 45_000 });
    expect(series).toMatchObject({ standard_name: 'wind_speed', count: 45_000 });
    expect(points.length).toBeLessThanOrEqual(200);
    expect(points).toContainEqual([Date.parse('2020-01-29T03:07Z') / 1000, 21]);
    expect([await buoy.parameters(), await buoy.imports()]).toEqual([[], []]);
    expect((await buoy.call('GET', 'import-settings')).json()).toEqual({});
  });

  it('says what it needs, and is then read the same way until that is changed', async () => {
    const buoy = await addImportingBuoy(t);
    const file = (day: number) => csv('Date/Time,Probe 7', `6/${day}/2024 08:00,68`);
    const mapping = { 'Probe 7': { standard_name: 'sea_water_temperature', unit: 'degF' } };
    const settings = { timeZone: 'America/Detroit', dateOrder: 'mdy', mapping };

    const refusal = (await buoy.upload(file(2), { mapping: JSON.stringify(mapping) })).json();
    expect(refusal.status).toBe(422);
    expect(refusal.needs.map(({ option }) => option).sort()).toEqual(['dateOrder', 'timeZone']);

    await buoy.imported(file(2), { ...settings, mapping: JSON.stringify(mapping) });
    expect((await buoy.imported(file(3))).options).toEqual(settings);
    expect((await buoy.call('GET', 'import-settings')).json()).toEqual(settings);

    const change = (changes) => buoy.call('PUT', 'import-settings', { ...settings, ...changes });
    expect((await change({ timeZone: 'Lake/Erie' })).statusCode).toBe(422);
    await change({ timeZone: 'UTC' });
    await buoy.imported(file(4));

    expect(await readingsOf(buoy.read, buoy.id, 'sea_water_temperature')).toMatchObject(
      ['2024-06-02T12:00:00Z', '2024-06-03T12:00:00Z', '2024-06-04T08:00:00Z'].map((timestamp) => ({
        timestamp,
        value: expect.closeTo(293.15),
      })),
    );
  });

  it('may follow a mapping that is too long for a URL', async () => {
    const buoy = await addImportingBuoy(t);
    const names = Array.from({ length: 1000 }, (_, index) => `Sonde № ${index}`);
    const mapping = Object.fromEntries(
      names.map((name, depth) => [
        name,
        { standard_name: 'sea_water_temperature', unit: 'degC', depth },
      ]),
    );
    const file = csv(`time,${names[7]}`, '2024-06-02T08:00Z,12');
    const send = (head: string, query = {}) =>
      buoy.upload(head + file, { mappingBytes: `${Buffer.byteLength(head)}`, ...query });
    const refusal = async (...args: Parameters<typeof send>) => (await send(...args)).json().detail;

    expect(await refusal('{"a":')).toBe('mapping: must be JSON');
    expect(await refusal('{"a":{"depth":-1}}')).toMatch(/^mapping\.a\.depth: /);
    expect(await refusal('{"a":{"standard_name":"mood"}}')).toMatch(/^In the mapping of /);
    expect(await refusal('{}', { mappingBytes: '999' })).toMatch(/more than the whole body/);
    expect(await refusal('{}', { mapping: '{}' })).toMatch(/not both/);

    expect((await send(JSON.stringify(mapping))).json().options).toEqual({ mapping });
    expect(await readingsOf(buoy.read, buoy.id, 'sea_water_temperature')).toMatchObject([
      { depth: 7, value: expect.closeTo(285.15) },
    ]);
  });

  it('takes back the settings that it changed, but for those changed since', async () => {
    const buoy = await addImportingBuoy(t);
    const file = csv('time,Probe', '2024-06-02 08:00,12');
    const probe = (unit: string) => ({ Probe: { standard_name: 'air_temperature', unit } });
    const settings = async () => (await buoy.call('GET', 'import-settings')).json();

    await buoy.call('PUT', 'import-settings', { timeZone: 'UTC' });
    const first = await buoy.imported(file, {
      ...{ timeZone: 'Asia/Tokyo', dateOrder: 'ymd', mapping: JSON.stringify(probe('degF')) },
    });
    const second = await buoy.imported(file, { mapping: JSON.stringify(probe('degC')) });
    await buoy.call('PUT', 'import-settings', { ...(await settings()), dateOrder: 'dmy' });

    await buoy.undo(first);
    expect(await settings()).toEqual({ timeZone: 'UTC', dateOrder: 'dmy', mapping: probe('degC') });
    await buoy.undo(second);
    expect(await settings()).toEqual({ timeZone: 'UTC', dateOrder: 'dmy' });
  });

  it('is rolled back if a later step cannot be stored', async () => {
    const buoy = await addImportingBuoy(t);
    const lastDay = Date.UTC(2020, 0, 31) / 86_400_000;
    await buoy.push([wind('2020-01-01T00:00Z', 9)]);

    await sql`alter table packed_days add constraint full_disk
      check (day <> ${sql.lit(lastDay)}) not valid`.execute(t.db);
    const { level } = t.app.log;
    t.app.log.level = 'silent';
    const reply = await buoy.upload(longWindFile(45_000));
    t.app.log.level = level;
    await sql`alter table packed_days drop constraint full_disk`.execute(t.db);

    expect(reply.statusCode).toBe(500);
    expect(await buoy.imports()).toMatchObject([{ state: 'failed', replaced: 1 }]);
    expect(await buoy.values()).toEqual([[9]]);
  });

  const zipped = gzipSync(longWindFile(20_000));

  it.each([
    ['empty', '', {}, 422, /empty/i],
    ['cut short', zipped.subarray(0, -40), {}, 422, /cut|truncated|incomplete/i],
    [
      'binary',
      Buffer.from(Array.from({ length: 5000 }, (_, at) => (at * 37) % 251)),
      {},
      422,
      /binary|not text/i,
    ],
    ['oversized', Buffer.alloc(2 * MEGABYTE + 1, 'a'), {}, 413, /2 MB \(TERN_MAX_FILE_BYTES\)/],
    ['a bomb', gzipSync(WIND + '\n2024-07-01T00:00Z,5'.repeat(300_000)), {}, 413, /4 MB/],
    ['of no use', csv('time,Crew', '2024-07-01T00:00Z,3'), {}, 422, /column/i],
    ['simulated', csv(`${WIND},data_kind`, '2024-07-01T00:00Z,3,simulated'), {}, 422, /simulated/],
    [
      'of rows that cannot be told apart',
      csv(`${WIND},Mast`, ...[...'abcdef'].map((mast, at) => `2024-07-01T00:00Z,${at},${mast}`)),
      {},
      422,
      /tells the rows apart/,
    ],
    ['sent with a misspelt option', zipped, { dryrun: 'true' }, 400, /dryrun/],
  ])('that is %s is refused, and stores nothing', async (_, file, query, status, detail) => {
    const buoy = await addImportingBuoy(t);

    expect((await buoy.upload(file, query)).json()).toMatchObject({
      status,
      detail: expect.stringMatching(detail),
    });
    expect([await buoy.parameters(), await buoy.imports()]).toEqual([[], []]);
  });
});

describe('a table of samples', () => {
  const table = (...rows: string[]) => csv('Date,Site,Latitude,Longitude,Turbidity (NTU)', ...rows);
  const SAMPLES = table(
    '2024-07-01,Reef,14.7,-83.1,3',
    '2024-07-08,Reef,41.7,-83.1,4',
    '2024-07-15,Reef,41.7,-83.1,<0.5',
    '2024-07-01,map,41.9,-83.2,9',
    '2024-07-01,Nowhere,,,2',
  );
  const read = async (path: string) => (await t.get(`/api/${path}`)).json();
  const turbidity = (id: number) => readingsOf(read, id, 'sea_water_turbidity');
  const groupOf = ({ organization_id }) => read(`v1/platform-markers?orgId=${organization_id}`);

  it('is never mixed under one buoy, and a key cannot spread it', async () => {
    const buoy = await addImportingBuoy(t);
    const key = await buoy.addKey();

    expect((await buoy.upload(SAMPLES)).json()).toMatchObject({
      status: 422,
      detail: expect.stringContaining('3 sites'),
    });
    expect((await buoy.upload(SAMPLES, { sites: 'true' }, key)).statusCode).toBe(403);
    expect(await buoy.imported(SAMPLES, { site: 'MAP' }, key)).toMatchObject({ accepted: 1 });
    expect(await turbidity(buoy.id)).toMatchObject([{ value: 9 }]);
    expect(await groupOf(buoy)).toHaveLength(1);
  });

  it('makes each site once, where most of its rows are, and takes them back', async () => {
    const buoy = await addImportingBuoy(t);
    const dry = await buoy.imported(SAMPLES, { sites: 'true', dryRun: 'true' });
    expect(await groupOf(buoy)).toHaveLength(1);

    const first = await buoy.imported(SAMPLES, { sites: 'true' });
    for (const result of [dry, first]) {
      expect(result).toMatchObject({
        accepted: 4,
        rejected: [{ line: 6, reason: expect.stringContaining('no position') }],
      });
    }

    const later = table('2024-07-22,REEF,44,-80,5');
    expect((await buoy.upload(later)).json().detail).toContain('is another platform');

    const second = await buoy.imported(later, { sites: 'true' });
    const [, reef, map] = await groupOf(buoy);
    expect(second.sites).toMatchObject([{ is_new: false, obs_dataset_id: reef.obs_dataset_id }]);
    expect(reef).toMatchObject({ platform_type: 'sampling_location', latitude: 41.7 });
    expect(map).toMatchObject({ platform_name: 'map', org_platform_id: 'map-2' });

    expect(await buoy.undo(first)).toMatchObject({ removed: 4, removed_sites: 1 });
    expect(await turbidity(reef.obs_dataset_id)).toMatchObject([{ timestamp: '2024-07-22' }]);
    expect(await buoy.undo(second)).toMatchObject({ removed: 1, removed_sites: 1 });
  });

  it("gives a level one parameter in every import, and keeps each sample's depth", async () => {
    const site = await addImportingBuoy(t, { platform_type: 'sampling_location' });

    for (const row of ['2024-07-01,6.8,3', '2024-07-08,7.3,4']) {
      await site.imported(csv('Date,Depth (m),Turbidity (NTU)', row));
    }

    const { rows } = await sql`select depth from sample_details
      where platform_id = ${site.platform_id} and depth is not null order by time`.execute(t.db);

    expect(await turbidity(site.id)).toMatchObject([{ depth: 7 }, { depth: 7 }]);
    expect(rows).toEqual([{ depth: 6.8 }, { depth: 7.3 }]);
  });

  it("keeps just the date of a sample with no time, even today's", async () => {
    const site = await addImportingBuoy(t, { platform_type: 'sampling_location' });
    const today = new Date().toISOString().slice(0, 10);
    const noon = Date.parse(`${today}T12:00Z`) / 1000;

    await site.imported(csv('Date,Turbidity (NTU)', '2024-07-01T12:00Z,3', `${today},<0.5`));

    expect(await turbidity(site.id)).toEqual([
      expect.not.objectContaining({ date_only: true }),
      expect.objectContaining({ timestamp: today, date_only: true, qualifier: '<' }),
    ]);
    expect(await site.series(`startDate=2024-01-01&endDate=${today}`)).toMatchObject({
      date_only: [noon],
    });
    expect(await site.latest()).toMatchObject([{ observations: [{ date_only: true }] }]);
    expect(await groupOf(site)).toMatchObject([{ last_updated: noon, date_only: [noon] }]);
  });
});
