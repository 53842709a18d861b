import { toIsoTime } from '@tern/shared/domain';
import { createTestApp, type TestApp } from '../../testing';
import { evaluateNext } from '../alerts/evaluation/evaluate';
import { addBuoy, DAY, HOUR, PAST, water, wind } from '../ingest/testing/buoy';

let t: TestApp;
let origin: string;

beforeAll(async () => {
  t = await createTestApp();
  origin = await t.app.listen({ host: '127.0.0.1', port: 0 });
});
afterAll(() => t.close());

const NOW = Math.floor(Date.now() / 1000) - 60;
const WATER = 'sea_water_temperature';

const call = (method, path: string, payload?: object) =>
  t.app.inject({ method, url: `/api/v1/${path}`, payload, headers: t.operator.headers });
const hide = (id: number, hide_in_ui = true) => call('PUT', `parameters/${id}`, { hide_in_ui });

/** Its water is the first parameter, and its wind the second. */
async function addStation(times: number[], celsius = 12.34) {
  const buoy = await addBuoy(t, {
    firstEvent: { event: 'activated', event_time: new Date('2024-01-01') },
  });

  await buoy.push(times.map((time) => water(time, celsius)));
  await buoy.push(times.map((time) => wind(time)));

  const [waterId, windId] = (await buoy.parameters()).map(({ parameter_id }) => parameter_id);
  const ranges = `platforms/${buoy.platform_id}/bad-ranges`;
  const flags = async (id: number) =>
    (await buoy.series(`startDate=2024-01-01&parameterIds=${id}`)).parameter_obs.qartod[id];
  const mark = (start: number, end: number | null, rest = {}) =>
    call('POST', ranges, {
      start_time: toIsoTime(start),
      end_time: end && toIsoTime(end),
      reason: 'Fouled',
      ...rest,
    });

  return { ...buoy, waterId, windId, ranges, flags, mark };
}

async function addWatcher(buoy) {
  const user = await t.addUser();
  const alert = {
    obs_dataset_id: buoy.id,
    parameter_standard_name: WATER,
    obs_threshold_alert_configuration: { max_threshold: 286 },
  };

  await t.post('/api/v1/obs-alerts', alert, user);
  return async () => {
    while (await evaluateNext(t.services, new Date()));
    return (await t.get('/api/v1/obs-alert-events', user)).json().events;
  };
}

describe('a hidden parameter', () => {
  test('leaves every public reply at once, also one that is cached, and comes back', async () => {
    const buoy = await addStation([NOW - HOUR, NOW]);
    const { id, waterId, platform_id } = buoy;

    await buoy.mark(PAST, PAST, { parameter_id: waterId });
    await call('POST', `parameters/${waterId}/messages`, { message: 'Fouled' });

    const [{ filename }] = (await buoy.read(`v1/datasets/obs_${id}`)).files;
    const trace = /water.temp|12\.34|285\.4|Fouled/i;
    const searches = [
      '/api/v1/datasets?text=temperature',
      '/api/v1/search?query=temperature',
      '/erddap/search/index.csv?searchFor=temperature',
    ];
    const reads = [
      '/api/v1/platform-markers',
      `/api/v1/parameters?platformId=${platform_id}`,
      `/api/v1/parameter-messages?platformId=${platform_id}`,
      `/api/v1/${buoy.ranges}`,
      '/api/v2/obs-latest',
      `/api/v1/obs-datasets-latest?includeObservations=true`,
      `/api/v2/obs?obsDatasetId=${id}&startDate=2024-01-01`,
      `/api/v2/obs-summary?obsDatasetId=${id}&startDate=2024-01-01`,
      `/api/v1/obs-datasets/${id}/obs.csv`,
      `/api/v1/datasets/obs_${id}`,
      `/api/v1/datasets/obs_${id}/files?filename=${filename}`,
      `/erddap/tabledap/obs_${id}.csv`,
      `/erddap/tabledap/obs_${id}.das`,
      `/erddap/tabledap/obs_${id}.html`,
      `/erddap/info/obs_${id}/index.json`,
    ];
    const etags = {};
    const showing = async () => {
      const found = [];

      for (const url of [...searches, ...reads]) {
        const reply = await t.app.inject({ url, headers: { 'if-none-match': etags[url] ?? '""' } });
        const isFound = searches.includes(url)
          ? reply.body.includes(`obs_${id}`)
          : trace.test(reply.body);

        expect(reply.headers['cache-control']).toMatch(/no-cache|no-store/);
        etags[url] = reply.headers.etag;
        if (isFound || reply.statusCode === 304) found.push(url);
      }
      return found;
    };

    expect(await showing()).toEqual([...searches, ...reads]);
    await hide(waterId);
    expect(await showing()).toEqual([]);
    await hide(waterId, false);
    expect(await showing()).toEqual([...searches, ...reads]);
  });

  test('is told to open streams and later ones, and fires no outsider’s alert', async () => {
    const buoy = await addStation([NOW - HOUR]);
    const events = await addWatcher(buoy);
    const stream = await fetch(`${origin}/api/v1/live`);
    const count = Number(stream.headers.get('x-tern-withdrawals')) + 1;
    let heard = '';

    await hide(buoy.waterId);
    for await (const chunk of stream.body) {
      heard += Buffer.from(chunk).toString();
      if (heard.includes('withdrawal')) break;
    }
    expect(heard).toContain(JSON.stringify({ type: 'withdrawal', count }));

    const later = await fetch(`${origin}/api/v1/live`);

    expect(later.headers.get('x-tern-withdrawals')).toBe(String(count));
    await later.body.cancel();

    await buoy.push([water(NOW, 14)]);
    expect(await events()).toEqual([]);
  });
});

describe('a bad range', () => {
  test('fails its readings everywhere, with its reason, until it is taken back', async () => {
    const buoy = await addStation([NOW - HOUR, NOW]);
    const { id, waterId, windId } = buoy;
    const marked = await buoy.mark(NOW, NOW, { parameter_id: waterId });
    const lastLine = async (url: string) => (await t.get(url)).body.trim().split('\n').at(-1);

    expect([await buoy.flags(waterId), await buoy.flags(windId)]).toEqual([
      [1, 4],
      [1, 1],
    ]);
    expect((await buoy.latest())[0].observations[0].qartod).toBe(4);
    expect(
      (await buoy.read('v1/platform-markers')).find((one) => one.obs_dataset_id === id).readings,
    ).not.toHaveProperty('water');
    expect(await lastLine(`/api/v1/obs-datasets/${id}/obs.csv?parameterIds=${waterId}`)).toMatch(
      /,4\s*$/,
    );
    expect(await lastLine(`/erddap/tabledap/obs_${id}.csv?${WATER}_qc_agg`)).toBe('4');
    expect((await buoy.series()).failures).toEqual({ [waterId]: [[NOW, 'manual']] });
    expect(
      await buoy.read(`v1/obs-with-qartod?parameterId=${waterId}&timestamp=${NOW}`),
    ).toContainEqual({ test: 'manual_quality_flag', result: 4, reason: 'Fouled' });

    await call('DELETE', `${buoy.ranges}/${marked.json().bad_range_id}`);
    expect(await buoy.flags(waterId)).toEqual([1, 1]);
    expect((await buoy.latest())[0].observations[0].qartod).toBe(1);
  });

  test('covers old days, corrections, late readings and new sensors, until it is ended', async () => {
    const buoy = await addStation([PAST, PAST + DAY]);
    const events = await addWatcher(buoy);
    const { bad_range_id } = (await buoy.mark(PAST + 1, null)).json();

    await t.runJobs();
    expect(await buoy.flags(buoy.windId)).toEqual([1, 4]);

    await buoy.push([
      water(PAST + DAY, 13),
      water(NOW, 20),
      wind(NOW, 280, { standard_name: 'air_temperature' }),
    ]);
    expect(await buoy.flags(buoy.waterId)).toEqual([1, 4, 4]);
    expect(await buoy.flags((await buoy.parameters())[2].parameter_id)).toEqual([4]);
    expect(await events()).toEqual([]);

    await call('PATCH', `${buoy.ranges}/${bad_range_id}`, { end_time: toIsoTime(NOW - 1) });
    expect(await buoy.flags(buoy.waterId)).toEqual([1, 4, 1]);
    expect(await events()).toMatchObject([{ alert: 'above_max_threshold' }]);
  });

  test('outlasts another over the same time, and gives no current from its components', async () => {
    const buoy = await addBuoy(t);
    const ranges = `platforms/${buoy.platform_id}/bad-ranges`;
    const names = ['eastward_sea_water_velocity', 'northward_sea_water_velocity'];

    await buoy.push(names.map((standard_name) => wind(NOW, 0.1, { standard_name })));

    const [{ parameter_id }] = await buoy.parameters();
    const range = { parameter_id, start_time: toIsoTime(NOW), reason: 'Tangled' };
    const both = [await call('POST', ranges, range), await call('POST', ranges, range)];

    for (const reply of both) {
      expect(await buoy.latest()).toHaveLength(2);
      await call('DELETE', `${ranges}/${reply.json().bad_range_id}`);
    }
    expect(await buoy.latest()).toHaveLength(4);
  });

  test('is refused, by the name of the field, when it makes no sense', async () => {
    const [buoy, other] = [await addStation([NOW]), await addStation([NOW])];
    const faults = {
      end_time: toIsoTime(NOW - 1),
      start_time: '2026-02-30T00:00:00Z',
      reason: ' ',
      parameter_id: other.waterId,
    };

    for (const [field, value] of Object.entries(faults)) {
      expect((await buoy.mark(NOW, NOW, { [field]: value })).json().detail).toContain(field);
    }
    expect(await buoy.read(`v1/${buoy.ranges}`)).toEqual([]);

    const { bad_range_id } = (await other.mark(NOW, NOW)).json();
    expect((await call('DELETE', `${buoy.ranges}/${bad_range_id}`)).statusCode).toBe(404);
  });
});

test('analytics count views, whole downloads, favorites and alerts by day', async () => {
  const buoy = await addStation([NOW]);
  const { id } = buoy;
  const [{ filename }] = (await buoy.read(`v1/datasets/obs_${id}`)).files;
  const count = async (kind: string, query = '') =>
    (await call('GET', `obs-datasets/${id}/analytics/${kind}?${query}`)).json();

  for (const viewed of [id, id, 999_999]) {
    await t.post(`/api/v1/obs-datasets/${viewed}/views`, undefined, t.visitor);
  }
  for (const url of [
    `/api/v1/obs-datasets/${id}/obs.csv`,
    `/api/v1/datasets/obs_${id}/files?filename=${filename}`,
    `/erddap/tabledap/obs_${id}.csv`,
    `/erddap/tabledap/obs_${id}.das`,
    `/api/v1/datasets/obs_${id}/files?filename=none.csv`,
  ]) {
    await t.get(url);
  }
  await t.app.inject({ method: 'HEAD', url: `/api/v1/obs-datasets/${id}/obs.csv` });
  await t.post('/api/v1/obs-dataset-favorites', { obs_dataset_id: id }, await t.addUser());
  await addWatcher(buoy);

  expect((await count('views')).view_count).toBe(2);
  expect((await count('downloads')).download_count).toBe(3);
  expect((await count('favorites')).favorites_count).toBe(1);

  const { alerts_count, days } = await count('alerts');
  const [{ date }] = days;

  expect(alerts_count).toBe(1);
  expect((await count('alerts', `startDate=${date}&endDate=${date}`)).days).toEqual(days);
  expect(await count('views', 'endDate=2024-12-31')).toMatchObject({
    view_count: 0,
    start_date: '2024-01-02',
  });
  expect((await count('views', 'startDate=2024-02-02&endDate=2024-02-01')).detail).toMatch(
    /^startDate/,
  );
});
