import { HOUR_SECONDS } from '@tern/shared/domain';
import { createTestApp, type TestApp } from '../../testing';
import { alert, startNws } from './testing/stand-in';

const clock = { seconds: Math.floor(Date.now() / 1000) };
let nws: Awaited<ReturnType<typeof startNws>>;
let site: TestApp;

beforeAll(async () => {
  nws = await startNws(clock);
  site = await createTestApp({
    env: {
      TERN_MODE: 'live',
      TERN_FEEDS: 'nws',
      TERN_NWS_URL: nws.url,
      TERN_OPERATOR_CONTACT: 'ops@example.org',
    },
  });
});
afterAll(() => Promise.all([site.close(), nws.close()]));

it("fetches a platform's weather only when asked, and shows in the list of feeds", async () => {
  const { platform_id } = await site.addPlatform();

  nws.alerts.water.push(alert('Gale Warning', clock.seconds + HOUR_SECONDS));
  expect(nws.requests).toEqual([]);
  expect((await site.get(`/api/v1/platforms/${platform_id}/weather`)).json()).toMatchObject({
    source: 'nws',
    latitude: 43,
    forecast: { status: 'available' },
    warnings: { in_force: [{ event: 'Gale Warning' }] },
  });
  expect(nws.requests[0].userAgent).toContain('ops@example.org');
  expect((await site.get('/api/v1/feeds')).json()).toMatchObject([
    { name: 'nws', pending: 0, last_success: expect.any(String) },
  ]);
});

it("keeps an unverified group's platform to itself", async () => {
  const { platform_id } = await site.addPlatform({
    organization_id: await site.addGroup({ verified: false }),
  });

  expect((await site.get(`/api/v1/platforms/${platform_id}/weather`)).statusCode).toBe(404);
});

it.each([
  ['latitude=30&longitude=-85', 'Great Lakes region'],
  ['latitude=43&longitude=87', 'Great Lakes region'],
  ['latitude=&longitude=-87', 'latitude: must be decimal degrees'],
  ['latitude=43', 'longitude'],
])('refuses ?%s', async (query, cause) => {
  const reply = await site.get(`/api/v1/weather?${query}`);

  expect([reply.statusCode, reply.json().detail]).toEqual([400, expect.stringContaining(cause)]);
});
