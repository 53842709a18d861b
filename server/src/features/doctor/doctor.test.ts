import type { RequestListener } from 'node:http';
import type { Settings } from '../../infra/settings';
import { startLocalServer } from '../../infra/testing/local-server';
import { createTestApp, type TestApp } from '../../testing';
import { startMailbox } from '../alerts/testing/harbor';
import { recordBackup } from '../backups';
import { COORDINATES, startErddap } from '../feeds/erddap/testing/stand-in';
import type { Finding } from '.';
import { startFeedServices } from './testing/services';

let site: TestApp;
let feeds: Awaited<ReturnType<typeof startFeedServices>>;
let mailbox: Awaited<ReturnType<typeof startMailbox>>;
let healthy: Settings;

beforeAll(async () => {
  [feeds, mailbox] = await Promise.all([startFeedServices(), startMailbox()]);
  site = await createTestApp({
    env: { ...feeds.env, TERN_MODE: 'live', TERN_SMTP_URL: mailbox.url },
  });

  const publicUrl = await site.app.listen({ host: '127.0.0.1', port: 0 });
  healthy = { ...site.services.settings, publicUrl };
});
afterAll(() => Promise.all([site.close(), feeds.close(), mailbox.stop()]));

/** Each finding as one line. */
async function examine(changes: Partial<Settings> = {}, body: object = { feeds: [] }) {
  Object.assign(site.services.settings, healthy, changes);

  const findings: Finding[] = (await site.post('/api/v1/doctor', body)).json();
  return findings.map((one) => `${one.status} ${one.check}: ${one.detail} ${one.advice}`);
}

const line = (pattern: RegExp) => expect.stringMatching(pattern);

it('asks a new site for an admin and a backup, and then finds nothing', async () => {
  expect(await examine()).toEqual(
    expect.arrayContaining([
      line(/^warning Site admins: .+tern user create/),
      line(/^warning Backup: None has been made.+tern backup/),
    ]),
  );

  await site.addUser({ siteAdmin: true });
  await recordBackup(site.db, 1);

  const lines = await examine({}, { mail_to: 'keeper@example.org' });
  // How much room this machine has is not the test's to say.
  expect(lines.filter((one) => !/^ok|^warning Disk/.test(one))).toEqual([]);
  expect(lines.filter((one) => one.startsWith('ok Feed '))).toHaveLength(4);
  expect(mailbox.received.map(({ to }) => to)).toEqual(['keeper@example.org']);
  expect((await site.get('/api/v1/obs-datasets')).json()).toEqual([]);
  expect(await site.services.blobs.list('backups/')).toEqual([]);
});

it('names what is wrong with each feed, and its setting', async () => {
  feeds.ndbc.faults.set('/data/latest_obs/latest_obs.txt', 'an HTML page');
  feeds.coops.gauges[1].levels.clear();
  feeds.nws.overrides.set('/alerts', { status: 200, body: '{}' });
  await feeds.glofs.empty();

  expect((await examine({}, {})).filter((one) => one.includes(' Feed '))).toEqual([
    line(/^problem Feed ndbc: .+latest_obs.txt: an HTML page.+TERN_NDBC_URL/),
    line(/^problem Feed coops: .+no level from the last day.+TERN_COOPS_URL/),
    line(/^problem Feed nws: \/alerts\/active: .+unexpected features.+TERN_NWS_URL/),
    line(/^problem Feed glofs: .+no run from today or yesterday.+TERN_GLOFS_URL/),
  ]);
});

it('asks for each ERDDAP dataset', async () => {
  const erddap = await startErddap({ seconds: 0 });
  const { platform_id } = await site.addPlatform();
  const rest = { platform_id, choices: '{}', variables: '[]', coverage: '{}' };
  const server_url = `${erddap.url}/erddap`;

  erddap.datasets.set('here', { global: {}, variables: COORDINATES, rows: [] });
  await site.db
    .insertInto('erddap_datasets')
    .values(['here', 'gone'].map((dataset_id) => ({ ...rest, server_url, dataset_id })))
    .execute();

  const lines = await examine().finally(erddap.close);
  await site.db.deleteFrom('erddap_datasets').execute();

  expect(lines.filter((one) => one.includes('Feed erddap'))).toEqual([
    line(/^ok .+tabledap\/here answers/),
    line(/^problem .+tabledap\/gone: .+unknown datasetID/),
  ]);
});

it.each<[Partial<Settings>, RegExp]>([
  [{ smtpUrl: undefined }, /^problem Mail: No mail service.+TERN_SMTP_URL/],
  [{ publicUrl: undefined, host: '0.0.0.0' }, /^problem Public URL: None is set/],
  [{ trustedProxies: 1 }, /^problem Public URL: .+Set TERN_TRUSTED_PROXIES=0/],
  [{ minFreeBytes: Number.MAX_SAFE_INTEGER }, /^problem Disk: .+being refused/],
])('with %j, finds %s', async (changes, expected) => {
  expect(await examine(changes)).toContainEqual(line(expected));
});

it.each<[RegExp, RequestListener]>([
  [/is not this site/, (_, response) => response.end('Welcome')],
  [/status 502/, (_, response) => response.writeHead(502).end()],
  [/redirects to \/new/, (_, response) => response.writeHead(301, { location: '/new' }).end()],
  [/cannot be reached/, (_, response) => response.destroy()],
])('finds that the public URL %s, and never sends it the token', async (expected, answer) => {
  const heard: string[] = [];
  const other = await startLocalServer((request, response) => {
    heard.push(...request.rawHeaders);
    answer(request, response);
  });

  expect(await examine({ publicUrl: other.url }).finally(other.close)).toContainEqual(
    line(new RegExp(`^problem Public URL: .+${expected.source}`)),
  );
  expect(heard.join()).not.toContain(site.services.operatorToken);
});

it('tells no visitor about its proxies', async () => {
  expect((await site.get('/api/v1/doctor/echo')).statusCode).toBe(404);
});

it('finds a mail service that refuses, and a backup that is overdue', async () => {
  const threeDaysAgo = new Date(Date.now() - 73 * 3_600_000);

  mailbox.isDown = true;
  await site.db.updateTable('site').set('backed_up_at', threeDaysAgo).execute();

  expect(await examine({}, { feeds: [], mail_to: 'keeper@example.org' })).toEqual(
    expect.arrayContaining([
      line(/^problem Mail: .+Out of order/),
      line(/^problem Backup: The last one is 3 days old/),
    ]),
  );
});
