import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { formatFavoritesCookie, formatUnitsCookie } from '@tern/shared/scene';
import { createTestApp } from '../../../testing';

const SHELL = join(__dirname, '../../../../../shell');
const siteDir = mkdtempSync(join(tmpdir(), 'tern-site-'));
const HOSTILE = '<img onerror=x> $\' "<!--head--></template>';
const WATER = 'sea_water_temperature';

let site;

beforeAll(async () => {
  cpSync(join(SHELL, 'brands'), join(siteDir, 'shell/brands'), { recursive: true });
  cpSync(join(SHELL, 'src/index.html'), join(siteDir, 'shell/dist/index.html'));
  cpSync(join(SHELL, 'public/basemap/lakes.json'), join(siteDir, 'shell/dist/basemap/lakes.json'));
  site = await createTestApp({ env: { TERN_SITE_DIR: siteDir } });
});

afterAll(async () => {
  await site.close();
  rmSync(siteDir, { recursive: true });
});

const ago = (hours) => Math.floor(Date.now() / 1000) - hours * 3600;

let longitude = -90;

/** A platform that stands alone, with the addresses of its three pictures. */
async function addBuoy(fields, observations) {
  const platform = await site.addPlatform({ latitude: 47, longitude: (longitude += 2), ...fields });
  const page = `/data-console/${platform.obs_dataset_id}`;

  await site.post(`/api/v1/obs-datasets/${platform.obs_dataset_id}/obs`, { observations });

  const [{ parameter_id }] = (
    await site.get(`/api/v1/parameters?platformId=${platform.platform_id}`, site.operator)
  ).json();
  const [{ org_platform_id }] = (
    await site.get(`/api/v1/obs-datasets?platformId=${platform.platform_id}`, site.operator)
  ).json();

  return {
    parameter_id,
    page,
    paths: [
      page,
      `${page}/parameter/${parameter_id}`,
      `/map?platform=${org_platform_id}`,
      `/${org_platform_id}`,
    ],
  };
}

async function wordsAt(path, headers = {}) {
  const { body } = await site.get(path, {
    headers: { 'accept-language': 'en-US,en;q=0.9', ...headers },
  });

  return body
    .slice(body.indexOf('<body>'))
    .replace(/<style>.*?<\/style>|<[^>]*>/g, ' ')
    .replace(/\s+/g, ' ');
}

test("a platform's page has its current readings, with their ages, and no number that failed", async () => {
  const { page } = await addBuoy({}, [
    { timestamp: ago(0.5), standard_name: 'wind_speed', value: 19.5 },
    { timestamp: ago(3), standard_name: WATER, value: 295.1 },
    { timestamp: ago(30), standard_name: 'air_temperature', value: 290 },
    { timestamp: ago(0.5), standard_name: 'sea_surface_wave_significant_height', value: 30 },
  ]);
  const words = await wordsAt(page);

  expect(words).toContain('Water temperature 71.51 °F Old · 3 h ago');
  expect(words).toContain('Wind speed 37.90 kt 30 min ago');
  expect(words).toContain('Wave height Fail – 30 min ago');
  expect(words).not.toContain('Air temperature');
});

test('every picture keeps a name as text, and follows the language or the chosen units', async () => {
  const { paths } = await addBuoy({ platform_name: HOSTILE }, [
    { timestamp: ago(1), standard_name: WATER, value: 293.15 },
  ]);
  const cookie = `a=b; tern-units=${formatUnitsCookie({ temperature: 'celsius' })}`;

  for (const path of paths) {
    const { body } = await site.get(path);

    expect(body).not.toContain('<img onerror');
    expect(body.match(/<\/template>|<title>/g)).toHaveLength(2);
    expect(await wordsAt(path)).toContain('68.00 °F');
    expect(await wordsAt(path, { 'accept-language': 'en-CA' })).toContain('20.00 °C');
    expect(await wordsAt(path, { cookie })).toContain('20.00 °C');
    expect(await wordsAt(path, { cookie: 'tern-units=<~.~..~%' })).toContain('68.00 °F');
  }
});

test("a chart's picture has the owner's notes on its parameter", async () => {
  const { paths, parameter_id } = await addBuoy({}, [
    { timestamp: ago(1), standard_name: WATER, value: 293.15 },
  ]);

  await site.post(`/api/v1/parameters/${parameter_id}/messages`, { message: 'Reads <low>' });
  expect(await wordsAt(paths[1])).toMatch(/Reads &[#\w]+;low/);
});

test('a silent platform says so as the app does, with the age of its last reading', async () => {
  const { paths } = await addBuoy({}, [{ timestamp: ago(72), standard_name: WATER, value: 290 }]);

  for (const path of [paths[0], paths[2]])
    expect(await wordsAt(path)).toMatch(/sending us data\. Its last reading was 3 days ago/);
});

test("a sampling location's heading is painted at each of its addresses", async () => {
  const { platform_id, obs_dataset_id } = await site.addPlatform({
    platform_name: 'River Mouth',
    platform_type: 'sampling_location',
  });
  const own = `/data-console/platforms/${platform_id}/${obs_dataset_id}`;

  for (const path of [`/data-console/${obs_dataset_id}`, own, `${own}/historical`])
    expect(await wordsAt(path)).toMatch(/River Mouth.*Last sample None yet/);
  expect(await wordsAt(`${own}/more`)).not.toContain('River Mouth');
});

test('a favorite leads its cluster, as it will in the app', async () => {
  const place = { latitude: 42, longitude: -81 };

  await addBuoy(place, [{ timestamp: ago(1), standard_name: WATER, value: 301.15 }]);
  const { page } = await addBuoy(place, [
    { timestamp: ago(1), standard_name: WATER, value: 302.15 },
  ]);
  const [cookie] = formatFavoritesCookie([9999, Number(page.split('/').at(-1))]).split(';');
  const path = '/map?coords=-81,42,9';

  expect(await wordsAt(path)).toContain('82° +1');
  expect(await wordsAt(path, { cookie })).toContain('84° +1');
  expect(await wordsAt(path, { cookie: 'tern-favorites=..<' })).toContain('82° +1');
});

test('a pin and a unit of its own reach the picture', async () => {
  const { page } = await addBuoy({}, [{ timestamp: ago(1), standard_name: WATER, value: 293.15 }]);
  const parameters = [{ name: WATER, value: 'celsius', pinned: true }];

  expect(
    await wordsAt(page, { cookie: `tern-units=${formatUnitsCookie({ parameters })}` }),
  ).toContain('PINNED Water temperature 20.00 °C');
  expect(formatUnitsCookie({ parameters: [] })).toBe('');
});

test('a parameter leaves every picture as soon as it is hidden', async () => {
  const { paths, parameter_id } = await addBuoy({}, [
    { timestamp: ago(1), standard_name: WATER, value: 298.15 },
  ]);
  const shownIn = async () => {
    const pages = await Promise.all(['/map', ...paths].map((path) => wordsAt(path)));

    return pages.filter((words) => /77(°|\.00)/.test(words)).length;
  };

  expect(await shownIn()).toBe(5);
  await site.app.inject({
    method: 'PUT',
    url: `/api/v1/parameters/${parameter_id}`,
    payload: { hide_in_ui: true },
    headers: site.operator.headers,
  });
  expect(await shownIn()).toBe(0);
});

test("no page holds an unverified group's platform, even for the operator", async () => {
  const organization_id = await site.addGroup({ name: 'New Lab', verified: false });
  const { paths } = await addBuoy({ platform_name: 'Secret Buoy', organization_id }, [
    { timestamp: ago(1), standard_name: WATER, value: 290 },
  ]);

  for (const path of ['/map', ...paths])
    expect((await site.get(path, site.operator)).body).not.toContain('Secret');
});

test.each([
  ['/', true],
  ['/landing', true],
  ['/map?coords=-87,43,7&reading=wind&utm_source=mail', true],
  ['/map?coords=nonsense&platform=nobody', true],
  ['/map?coords=180,85,0', true],
  ['/map?coords=-87,43,20', false],
  ['/map?status=inactive', false],
  ['/map?lake=erie', false],
  ['/map?tags=overlay:omics', false],
  ['/map/more', false],
  ['/login', false],
])('whether %s has a static map is %s', async (path, hasMap) => {
  const { body } = await site.get(path);

  expect(body.includes('data-until="map"')).toBe(hasMap);
  expect(body).not.toMatch(/NaN|Infinity|undefined/);
});

test.each([
  [-90, -180],
  [90, 180],
  [0, 0],
])('a platform at %i, %i is drawn on every page', async (latitude, longitude) => {
  const { paths } = await addBuoy({ latitude, longitude }, [
    { timestamp: ago(0.5), standard_name: WATER, value: 283.15 },
  ]);

  for (const path of paths) expect(await wordsAt(path)).toContain('50.00');
  for (const path of ['/map', ...paths]) {
    expect((await site.get(path)).body).not.toMatch(/NaN|Infinity/);
  }
});
