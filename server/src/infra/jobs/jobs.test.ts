import { once } from 'node:events';
import { sql } from 'kysely';
import { POSTGRES_URL, createScratch, createTestApp, eventually } from '../../testing';
import type { Scratch, TestApp } from '../../testing';
import { defineJob } from './job';

const greet = defineJob<{ name: string }>('greet', { retryLimit: 1, retryDelaySeconds: 0 });
const nightly = defineJob('nightly');
const handler = jest.fn();

let scratch: Scratch;
let t: TestApp;

const open = () =>
  createTestApp({
    scratch,
    env: { TERN_LOG_LEVEL: 'silent' },
    features: [
      (_, { jobs }) => {
        jobs.work(greet, handler);
        jobs.work(nightly, async () => undefined);
        jobs.schedule(nightly, '0 3 * * *');
      },
    ],
  });

const enqueue = (name: string, options = {}, db = t.db) =>
  t.services.jobs.enqueue(db, greet, { name }, options);
const greeted = () => handler.mock.calls.map(([data]) => data.name);

beforeAll(async () => {
  scratch = await createScratch();
  t = await open();
});
beforeEach(() => handler.mockReset());
afterAll(() => t.close().then(scratch.remove));

it('keeps a job only if its transaction commits', async () => {
  await t.db.transaction().execute((trx) => enqueue('kept', {}, trx));
  const undone = t.db.transaction().execute(async (trx) => {
    await enqueue('undone', {}, trx);
    throw new Error('undo');
  });

  await expect(undone).rejects.toThrow('undo');
  await t.runJobs();
  expect(greeted()).toEqual(['kept']);
});

it('merges waiting jobs that share a key, and holds back a delayed one', async () => {
  await enqueue('first', { key: 'same' });
  await enqueue('second', { key: 'same' });
  await enqueue('plain');
  await enqueue('plain');
  await enqueue('later', { delaySeconds: 3600 });
  await t.runJobs();

  expect(greeted().sort()).toEqual(['first', 'plain', 'plain']);
});

it('tries a failing job again, up to its limit', async () => {
  handler.mockRejectedValue(new Error('no luck'));
  await enqueue('unlucky');

  await expect(t.runJobs()).rejects.toThrow('no luck');
  await expect(t.runJobs()).rejects.toThrow('no luck');
  await t.runJobs();
  expect(handler).toHaveBeenCalledTimes(2);
});

it('refuses a job that nothing would run', async () => {
  await expect(t.services.jobs.enqueue(t.db, defineJob('orphan'), {})).rejects.toThrow('no worker');
});

it('records a schedule in UTC', async () => {
  const { rows } =
    await sql`select cron, timezone from pgboss.schedule where name = 'nightly'`.execute(t.db);

  expect(rows).toEqual([{ cron: '0 3 * * *', timezone: 'UTC' }]);
});

it('takes up at the next start a job that a stop interrupted', async () => {
  handler.mockImplementationOnce((_, signal) => once(signal, 'abort'));
  t.services.jobs.start();
  await enqueue('slow');
  await eventually(() => expect(handler).toHaveBeenCalled());

  await t.close();
  t = await open();
  await t.runJobs();
  expect(greeted()).toEqual(['slow', 'slow']);
});

(POSTGRES_URL ? it.skip : it)(
  'takes up at once a job that died with the embedded database',
  async () => {
    await enqueue('killed');
    await sql`
    update pgboss.job set state = 'active', started_on = now()
    where data ->> 'name' = 'killed'`.execute(t.db);

    await t.close();
    t = await open();
    await t.runJobs();
    expect(greeted()).toEqual(['killed']);
  },
);
