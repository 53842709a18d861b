import { createTestApp, type TestApp } from '../../testing';
import { recordBackup } from '../backups';

const TOKEN = 'metrics-0123456789-0123456789-0123';

let site: TestApp;

beforeAll(async () => {
  const feed = { TERN_MODE: 'live', TERN_FEEDS: 'ndbc', TERN_NDBC_URL: 'http://127.0.0.1' };

  site = await createTestApp({ env: { ...feed, TERN_METRICS_TOKEN: TOKEN } });
});
afterAll(() => site.close());

const scraper = () => ({ ...site.visitor, headers: { authorization: `Bearer ${TOKEN}` } });

it('answers to its own token and the operator, and its token opens nothing else', async () => {
  const callers = [site.visitor, await site.addUser({ siteAdmin: true }), scraper(), site.operator];
  const replies = await Promise.all(callers.map((caller) => site.get('/metrics', caller)));

  expect(replies.map(({ statusCode }) => statusCode)).toEqual([401, 401, 200, 200]);
  expect((await site.get('/api/v1/accounts', scraper())).statusCode).toBe(401);
});

it("counts requests by their route's pattern, and says how the site stands", async () => {
  const { obs_dataset_id: id } = await site.addPlatform();
  const timestamp = Math.floor(Date.now() / 1000);
  const observations = [{ timestamp, standard_name: 'wind_speed', value: 5 }];

  await site.post(`/api/v1/obs-datasets/${id}/obs`, { observations });
  await site.get('/api/sesame');
  await site.post('/sesame', {});
  await recordBackup(site.db, 1);

  const { body, headers } = await site.get('/metrics', scraper());

  expect(headers['content-type']).toContain('text/plain; version=0.0.4');
  expect(body).not.toContain('sesame');
  expect(body.split('\n')).toEqual(
    expect.arrayContaining([
      'tern_http_request_duration_seconds_count{method="POST",route="/api/v1/obs-datasets/:id/obs",status="200"} 1',
      `tern_newest_reading_timestamp_seconds ${timestamp}`,
      'tern_feed_last_success_timestamp_seconds{feed="ndbc"} 0',
      'tern_database_up 1',
      expect.stringMatching(/^tern_last_backup_timestamp_seconds \d{10}$/),
    ]),
  );
});
