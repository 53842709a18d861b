import {
  DAY_SECONDS,
  FLAG,
  HOUR_SECONDS,
  STATUS_PRIORITY,
  platformStatus,
} from '@tern/shared/domain';
import { createTestApp, type TestApp } from '../../testing';
import type { Feed } from '../feeds';
import { driveFeed, feedStatusOf, markersOf, readBack } from '../feeds/testing';
import { demoFeed } from './feed';

const RETENTION_DAYS = 2;
const FIRST_START = Math.floor(Date.now() / 1000) - 10 * DAY_SECONDS;

const clock = { seconds: FIRST_START };
let site: TestApp;
let fetchSpy: jest.SpyInstance;

async function startAndWork(feed = demoFeed, signal?: AbortSignal) {
  const work = await driveFeed(site, feed, clock, signal);

  return work();
}

/** The first start is stopped as soon as it has stored a few more spans than there are platforms. */
beforeAll(async () => {
  const env = {
    TERN_MODE: 'demo',
    TERN_DEMO_RETENTION_DAYS: String(RETENTION_DAYS),
    TERN_DEMO_ARCHIVE_YEARS: '1',
    TERN_OMICS_ORGANIZATION_ID: '700',
  };
  const stop = new AbortController();
  let spans = 0;

  const success = async () => void (++spans === 65 && stop.abort());
  const interrupted: Feed = {
    name: 'demo',
    open: (context) => demoFeed.open({ ...context, report: { ...context.report, success } }),
  };

  fetchSpy = jest.spyOn(globalThis, 'fetch');
  site = await createTestApp({ env });
  await startAndWork(interrupted, stop.signal);
});

afterAll(() => site.close());

// These tests follow one demo through its life, in order.

it('has the newest readings of every platform before any history', async () => {
  const markers = [...(await markersOf(site)).values()];
  const buoys = markers.filter((marker) => marker.platform_type === 'moored_buoy');
  const statusOf = (marker: (typeof markers)[0]) =>
    platformStatus(marker, { nowSeconds: FIRST_START, cutoffHours: 24 });

  expect(buoys.filter((marker) => statusOf(marker) === 'active').length).toBeGreaterThan(
    0.8 * buoys.length,
  );
  expect(new Set(markers.map(statusOf))).toEqual(new Set(STATUS_PRIORITY));
  expect((await readBack(site, 'DEMO-S01')).series.timestamps).toHaveLength(6);
  expect((await feedStatusOf(site)).pending).toBeGreaterThan(40);
});

it('resumes its history, and leaves no hole', async () => {
  await startAndWork();

  for (const [id, perDay] of [
    ['DEMO-M01', 144],
    ['DEMO-S01', 72],
  ] as const) {
    expect((await readBack(site, id)).series.timestamps).toHaveLength(RETENTION_DAYS * perDay);
  }
  expect(await feedStatusOf(site)).toMatchObject({ name: 'demo', pending: 0, last_error: null });
});

it('shows gaps, a quiet sensor, flags and values below detection', async () => {
  const gappy = await readBack(site, 'DEMO-M02');
  const quiet = await readBack(site, 'DEMO-M03');
  const faulty = await readBack(site, 'DEMO-H01');
  const sampler = await readBack(site, 'DEMO-S12');
  const hoursOld = (values: Map<number, number>) =>
    (FIRST_START - Math.max(...values.keys())) / HOUR_SECONDS;

  expect(Object.values(gappy.series.gaps)[0]!.at(-1)![0]).toBeGreaterThan(
    FIRST_START - DAY_SECONDS,
  );
  expect(hoursOld(quiet.valuesOf('wind_speed'))).toBeCloseTo(0, 0);
  expect(hoursOld(quiet.valuesOf('sea_surface_wave_significant_height'))).toBeCloseTo(5, 0);
  expect(Object.values(faulty.series.parameter_obs.qartod!).flat()).toEqual(
    expect.arrayContaining([FLAG.pass, FLAG.suspect, FLAG.fail]),
  );
  expect(Math.min(...sampler.valuesOf('microcystin').values())).toBeGreaterThanOrEqual(0.1);
});

it('has last year for one buoy and for the sampling sites, which the omics group owns', async () => {
  const lastYear = new Date(FIRST_START * 1000).getUTCFullYear() - 1;
  const inLastYear = (times: Iterable<number>) =>
    [...times].filter((time) => new Date(time * 1000).getUTCFullYear() === lastYear).length;
  const buoy = await readBack(site, 'DEMO-E02');
  const dated = await readBack(site, 'DEMO-M14');

  expect(inLastYear(buoy.valuesOf('sea_water_temperature').keys())).toBeGreaterThan(3 * 360);
  expect(inLastYear(dated.valuesOf('diatoms_abundance').keys())).toBeGreaterThanOrEqual(6);
  expect(dated.series.date_only).toEqual(dated.series.timestamps);
  expect((await markersOf(site)).get('DEMO-M14')!.organization_id).toBe(700);
});

it('keeps its hidden parameter, its testing data and its unverified group from the public', async () => {
  const [seen, all] = [await markersOf(site), await markersOf(site, site.operator)];
  const parameters = `/api/v1/parameters?platformId=${all.get('DEMO-M01')!.platform_id}`;

  expect([seen.has('DEMO-M15'), all.has('DEMO-M15')]).toEqual([false, true]);
  expect(seen.get('DEMO-E13')?.last_updated ?? null).toBeNull();
  expect((await site.get(parameters)).body).not.toContain('battery');
  expect((await site.get(parameters, site.operator)).body).toContain('battery');
});

it('keeps reporting, and moves its drifters', async () => {
  const before = (await markersOf(site)).get('DEMO-M12')!;

  clock.seconds += HOUR_SECONDS / 2;
  const nextDueAt = await startAndWork();
  const after = (await markersOf(site)).get('DEMO-M12')!;

  expect(after.last_updated).toBe(before.last_updated! + HOUR_SECONDS / 2);
  expect([after.latitude, after.longitude]).not.toEqual([before.latitude, before.longitude]);
  expect(nextDueAt - clock.seconds).toBeLessThanOrEqual(60);
});

it("after a long stop catches up only what it keeps, and drops none of a user's readings", async () => {
  const own = await site.addPlatform({ org_platform_id: 'own' });
  await site.post(`/api/v1/obs-datasets/${own.obs_dataset_id}/obs`, {
    observations: [0, 600].map((age) => ({
      timestamp: FIRST_START - age,
      standard_name: 'wind_speed',
      value: 3,
    })),
  });

  clock.seconds += 9 * DAY_SECONDS;
  await startAndWork();
  const { timestamps } = (await readBack(site, 'DEMO-M01')).series;

  expect(timestamps).toHaveLength(RETENTION_DAYS * 144);
  expect(timestamps[0]).toBeGreaterThan(clock.seconds - RETENTION_DAYS * DAY_SECONDS);
  expect((await readBack(site, 'own')).series.timestamps).toHaveLength(2);
  expect(fetchSpy).not.toHaveBeenCalled();
});

it('simulates the weather, and refuses to follow an ERDDAP dataset', async () => {
  const { platform_id } = (await markersOf(site)).get('DEMO-M11')!;
  const { source, warnings } = (await site.get(`/api/v1/platforms/${platform_id}/weather`)).json();

  expect([source, warnings.in_force.length > 0]).toEqual(['demo', true]);
  expect((await site.post('/api/v1/feeds/erddap/datasets', { url: 'none' })).statusCode).toBe(409);
  expect(fetchSpy).not.toHaveBeenCalled();
});

it('gives platforms partners whose logos are served, and notes on parameters', async () => {
  const summaries = (await site.get('/api/v1/obs-dataset-summaries')).json();
  const buoy = summaries.find(({ org_platform_id }) => org_platform_id === 'DEMO-M01');
  const { platform_id } = buoy.obs_dataset_platform_assignment;
  const logo = (path: string) => site.get(`/api/v1/partners/images/${encodeURIComponent(path)}`);

  expect(buoy.obs_dataset_partners).toHaveLength(2);
  for (const { partner } of buoy.obs_dataset_partners) {
    const reply = await logo(partner.s3_path);

    expect(reply.headers['content-type']).toBe('image/webp');
    expect(reply.rawPayload.toString('latin1', 8, 12)).toBe('WEBP');
  }
  for (const path of [`${'0'.repeat(32)}.webp`, '../../operator.token', 'logo.png']) {
    expect((await logo(path)).json()).toMatchObject({ detail: 'There is no such logo.' });
  }

  expect((await site.get(`/api/v1/parameter-messages?platformId=${platform_id}`)).json()).toEqual([
    expect.objectContaining({ message: expect.stringContaining('anemometer') }),
  ]);
});
