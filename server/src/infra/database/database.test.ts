import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import {
  POSTGRES_URL,
  createScratch,
  createTestApp,
  eventually,
  type TestApp,
} from '../../testing';
import { NOTIFY_CHANNEL } from './engine';
import { vacuumAndCheckpoint } from './upkeep';

describe('the database', () => {
  let t: TestApp;

  beforeAll(async () => (t = await createTestApp()));
  afterAll(() => t.close());

  const one = async (query: ReturnType<typeof sql>) => (await query.execute(t.db)).rows[0];

  it('reads dates as text, counts as numbers, and floats exactly', async () => {
    const row = await one(sql`
      select date '2026-11-01' as day, count(*) as count, ${0.1 + 0.2}::float8 as value,
        (timestamptz '2026-11-01 23:30-05')::date as utc_day`);

    expect(row).toEqual({ day: '2026-11-01', count: 1, value: 0.1 + 0.2, utc_day: '2026-11-02' });
  });

  it('carries a large value both ways', async () => {
    const text = 'é'.repeat(2_000_000);

    expect(await one(sql`select ${text}::text as text`)).toEqual({ text });
  });

  it('gives each of many queries its own answer, among failures', async () => {
    const numbers = Array.from({ length: 300 }, (_, index) => index);
    const answers = await Promise.all(
      numbers.map((n) => one(sql`select ${n}::int / ${n % 2}::int as n`).catch(({ code }) => code)),
    );

    expect(answers).toEqual(numbers.map((n) => (n % 2 ? { n } : '22012')));
  });

  it("does not take a bad value's text for a failure of its own", async () => {
    await expect(one(sql`select ${'x\nPANIC:  forged\n'}::int`)).rejects.toThrow('invalid input');
    expect(await one(sql`select 1 as n`)).toEqual({ n: 1 });
  });

  it('refuses the outer handle inside a transaction, and carries on', async () => {
    const nested = t.db.transaction().execute(async (trx) => {
      await sql`select 1`.execute(trx);
      await one(sql`select 1`);
    });

    await expect(nested).rejects.toThrow('inside a transaction');
    expect(await one(sql`select 1 as n`)).toEqual({ n: 1 });
  });

  it('delivers a notification once on commit, never on rollback, and hears NOTIFY', async () => {
    const { notify } = t.services;
    const heard: number[] = [];
    const unsubscribe = notify.subscribe('readings', (notice) => heard.push(notice.obsDatasetId));

    await t.db.transaction().execute(async (trx) => {
      await notify.publish(trx, 'readings', { obsDatasetId: 1 });
      expect(heard).toEqual([]);
    });
    expect(heard).toEqual([1]);

    const undone = t.db.transaction().execute(async (trx) => {
      await notify.publish(trx, 'readings', { obsDatasetId: 2 });
      throw new Error('undo');
    });
    await expect(undone).rejects.toThrow('undo');

    const foreign = { origin: 'elsewhere', topic: 'readings', payload: { obsDatasetId: 3 } };
    await one(sql`select pg_notify(${NOTIFY_CHANNEL}, ${JSON.stringify(foreign)})`);
    await eventually(() => expect(heard).toEqual([1, 3]));
    unsubscribe();
  });

  (POSTGRES_URL ? it.skip : it)('frees dead rows and checkpoints, when embedded', async () => {
    const state = async () =>
      (await one(sql`
        select pg_relation_size('churn') as bytes,
          (select checkpoint_lsn::text from pg_control_checkpoint())`)) as Record<string, unknown>;

    await one(sql`create table churn as select generate_series(1, 20000) as n`);
    await one(sql`delete from churn`);
    const before = await state();
    await vacuumAndCheckpoint(t.db);
    const after = await state();

    expect(before.bytes).toBeGreaterThan(100_000);
    expect(after.bytes).toBe(0);
    expect(after.checkpoint_lsn).not.toBe(before.checkpoint_lsn);
    expect(
      await one(sql`select 1 from pgboss.schedule where name = 'database-upkeep'`),
    ).toBeDefined();
  });
});

it('refuses a database of the other kind, or from a newer version', async () => {
  const scratch = await createScratch();

  try {
    await (await createTestApp({ scratch })).close();
    await rm(join(scratch.env.TERN_DATA_DIR, 'kind'));
    await expect(createTestApp({ scratch, env: { TERN_MODE: 'demo' } })).rejects.toThrow(
      'The database holds real data',
    );

    const t = await createTestApp({ scratch });
    await sql`insert into kysely_migration values ('999-later', '2999-01-01T00:00:00Z')`.execute(
      t.db,
    );
    await t.close();
    await expect(createTestApp({ scratch })).rejects.toThrow('newer version');
  } finally {
    await scratch.remove();
  }
});
