import { sql } from 'kysely';
import { POSTGRES_URL, createScratch, createTestApp, eventually } from '../../testing';
import type { Scratch, TestApp } from '../../testing';
import { administer } from '../../testing/scratch';
import { MIGRATIONS } from './migrations';

(POSTGRES_URL ? describe : describe.skip)('two replicas on one PostgreSQL', () => {
  let shared: Scratch;
  let a: TestApp;
  let b: TestApp;

  beforeAll(async () => {
    shared = await createScratch();
    const env = { TERN_DATABASE_URL: shared.env.TERN_DATABASE_URL };

    [a, b] = await Promise.all([createTestApp({ env }), createTestApp({ env })]);
  });

  afterAll(async () => {
    await Promise.all([a.close(), b.close()]);
    await shared.remove();
  });

  async function expectChangesToCross() {
    await b.get('/api/v1/obs-datasets');
    const { platform_id } = await a.addPlatform();

    await eventually(async () =>
      expect((await b.get('/api/v1/obs-datasets')).json()).toContainEqual(
        expect.objectContaining({ platform_id }),
      ),
    );
  }

  it('migrate once when they start together', async () => {
    const { rows } = await sql`select name from kysely_migration order by name`.execute(a.db);

    expect(rows).toEqual(Object.keys(MIGRATIONS).map((name) => ({ name })));
  });

  it("empty each other's caches", expectChangesToCross);

  it('outlive an outage that cuts a transaction short, and listen again', async () => {
    const name = new URL(shared.env.TERN_DATABASE_URL!).pathname.slice(1);
    const resumed = jest.fn();
    b.services.notify.subscribe('platforms', resumed);

    const cutShort = a.db.transaction().execute(async (trx) => {
      await administer(`alter database ${name} allow_connections false`);
      await administer(
        `select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${name}'`,
      );
      await sql`select 1`.execute(trx);
    });
    await expect(cutShort).rejects.toThrow();

    expect((await a.get('/healthz')).statusCode).toBe(200);
    expect((await a.get('/readyz')).statusCode).toBe(503);
    expect((await a.get('/api/v1/organizations')).statusCode).toBe(503);

    await administer(`alter database ${name} allow_connections true`);
    await eventually(() => expect(resumed).toHaveBeenCalled());
    await expectChangesToCross();
  });
});
