import { createTestApp, type TestApp } from '../../../testing';
import { startMailbox } from '../../alerts/testing/harbor';
import { createFeedContext } from '../runner';
import { scheduleTasks } from '../schedule';
import { watchFeeds } from './watch';

const START_MS = Date.UTC(2026, 6, 1, 12);
const at = (minute: number) => new Date(START_MS + minute * 60_000);

let site: TestApp;
let mailbox: Awaited<ReturnType<typeof startMailbox>>;

beforeAll(async () => {
  mailbox = await startMailbox();
  site = await createTestApp({
    env: {
      TERN_MODE: 'live',
      TERN_FEEDS: 'ndbc,nws',
      // No feed is started.
      TERN_NDBC_URL: 'http://127.0.0.1',
      TERN_NWS_URL: 'http://127.0.0.1',
      TERN_SMTP_URL: mailbox.url,
      TERN_LOG_LEVEL: 'silent',
    },
  });
  await site.addUser({ siteAdmin: true });
  await site.addUser();
});
afterAll(() => Promise.all([site.close(), mailbox.stop()]));

beforeEach(async () => {
  await site.db.deleteFrom('feed_outages').execute();
  await site.db.updateTable('feeds').set({ last_success: null, last_error_at: null }).execute();
});

const note = (name: string, changes: object) =>
  site.db.updateTable('feeds').set(changes).where('name', '=', name).execute();
const fail = (name: string, minute: number) =>
  note(name, { last_error: 'status 503', last_error_at: at(minute) });

async function mailAt(minute: number) {
  await watchFeeds(site.services, at(minute));
  return mailbox.received.splice(0).map(({ mail }) => `${mail.subject}\n${mail.text}`);
}

it('tells the site admin once after an hour, and once when it is over', async () => {
  for (const minute of [0, 59]) {
    await fail('ndbc', minute);
    expect(await mailAt(minute)).toEqual([]);
  }

  expect(await mailAt(60)).toEqual([
    expect.stringMatching(/ndbc is failing\n.+since 2026-07-01 12:00 UTC.+status 503.+doctor/s),
  ]);
  await fail('ndbc', 300);
  expect(await mailAt(300)).toEqual([]);

  await note('ndbc', { last_success: at(301) });
  expect(await mailAt(302)).toEqual([expect.stringContaining('ndbc works again')]);
  expect(await mailAt(400)).toEqual([]);
});

it('says nothing of a feed that also succeeds, or of one that failed once and is not asked', async () => {
  await fail('nws', 0);

  for (const minute of [0, 40, 80, 120]) {
    await note('ndbc', { last_success: at(minute - 1) });
    await fail('ndbc', minute);
    expect(await mailAt(minute)).toEqual([]);
  }
});

describe('a file that keeps failing', () => {
  /** Each call is a new process, which tries both files once. */
  async function poll(minute: number, broken: string[]) {
    const context = createFeedContext(site.services, 'ndbc', new AbortController().signal);
    const tasks = ['a.txt', 'b.txt'].map((name) => {
      const task = {
        name,
        dueAt: 0,
        pending: 0,
        async run() {
          task.dueAt = Infinity;
          if (broken.includes(name)) throw new Error('status 500');
        },
      };
      return task;
    });

    await scheduleTasks({ ...context, now: () => at(minute).getTime() / 1000 }, () => tasks)();
    await fail('ndbc', minute);
    if (broken.length < tasks.length) await note('ndbc', { last_success: at(minute) });
    return mailAt(minute);
  }

  afterEach(() => site.db.deleteFrom('feed_cursors').execute());

  it('is reported once, though the others come, and again when it works', async () => {
    for (const minute of [0, 30, 59]) expect(await poll(minute, ['b.txt'])).toEqual([]);

    expect(await poll(60, ['b.txt'])).toEqual([
      expect.stringMatching(/ndbc \(some files\) is failing\n.+12:00 UTC.+b.txt: status 500/s),
    ]);
    expect(await poll(70, ['b.txt'])).toEqual([]);
    expect(await poll(80, [])).toEqual([expect.stringContaining('(some files) works again')]);
  });

  it('is not one that fails now and then', async () => {
    for (const turn of [0, 1, 2, 3, 4]) {
      expect(await poll(turn * 30, [turn % 2 ? 'a.txt' : 'b.txt'])).toEqual([]);
    }
  });

  it('adds no mail to those about a whole outage', async () => {
    const mails = await poll(0, []);

    for (const minute of [1, 31, 61, 91]) mails.push(...(await poll(minute, ['a.txt', 'b.txt'])));
    mails.push(...(await poll(92, ['b.txt'])), ...(await poll(100, [])));

    expect(mails).toEqual([
      expect.stringContaining('ndbc is failing'),
      expect.stringContaining('ndbc works again'),
    ]);
  });
});

it('names all in one mail, an ERDDAP dataset too, once the mail service is back', async () => {
  const { platform_id } = await site.addPlatform();
  const dataset = { server_url: 'http://127.0.0.1/erddap', dataset_id: 'reef', platform_id };

  await site.db
    .insertInto('erddap_datasets')
    .values({ ...dataset, choices: '{}', variables: '[]', coverage: '{}' })
    .execute();

  mailbox.isDown = true;
  for (const minute of [0, 60]) {
    await fail('ndbc', minute);
    await site.db.updateTable('erddap_datasets').set('last_error_at', at(minute)).execute();
    expect(await mailAt(minute)).toEqual([]);
  }

  mailbox.isDown = false;
  expect(await mailAt(61)).toEqual([
    expect.stringMatching(/2 feeds are failing\n.+tabledap\/reef has.+ndbc has/s),
  ]);

  await site.db.deleteFrom('erddap_datasets').execute();
  expect(await mailAt(62)).toEqual([]);
  expect(await site.db.selectFrom('feed_outages').select('source').execute()).toEqual([
    { source: 'ndbc' },
  ]);
});
