import { createTestApp, type TestApp } from '../../testing';
import { PAST, addBuoy, wind } from '../ingest/testing/buoy';

let t: TestApp;

beforeAll(async () => (t = await createTestApp()));
afterAll(() => t.close());

async function buoyWithKey(changes = {}) {
  const buoy = await addBuoy(t, changes);
  const path = `/api/v1/obs-datasets/${buoy.id}/ingest-keys`;
  const made = (await t.post(path, undefined)).json();
  const logger = { ...t.visitor, headers: { authorization: `Bearer ${made.key}` } };

  return { buoy, path, made, logger, list: async () => (await t.get(path, t.operator)).json() };
}

const revoke = (url: string) =>
  t.app.inject({ method: 'DELETE', url, headers: t.operator.headers });

it('shows a key once, and keeps only its hash', async () => {
  const { made, path, list } = await buoyWithKey();

  await t.post(path, { name: 'Shore station' });

  const stored = await t.db.selectFrom('ingest_keys').selectAll().execute();
  expect(made.key).toMatch(/^tern_[0-9a-f]{48}$/);
  expect(made.key.startsWith(made.prefix)).toBe(true);
  expect(await list()).toMatchObject([{ prefix: made.prefix }, { name: 'Shore station' }]);
  expect(JSON.stringify([stored, await list()])).not.toContain(made.key.slice(-20));
});

it('lets a key push to its own platform, even an unverified one, and notes the use', async () => {
  const organization_id = await t.addGroup({ verified: false });
  const { buoy, logger, list } = await buoyWithKey({ organization_id });
  const sibling = await addBuoy(t, { organization_id });

  expect((await sibling.send([wind(PAST)], logger)).statusCode).toBe(403);
  expect(await list()).toMatchObject([{ last_used_at: null }]);

  expect((await buoy.send([wind(PAST)], logger)).json()).toMatchObject({ accepted: 1 });
  expect(await list()).toMatchObject([{ last_used_at: expect.any(String) }]);
  expect(await buoy.read(`v2/obs-latest?obsDatasetId=${buoy.id}`, logger)).toEqual([]);
});

it('stops a revoked key at once, and keeps what it sent', async () => {
  const { buoy, path, made, logger, list } = await buoyWithKey();
  const other = await buoyWithKey();

  expect((await revoke(`${other.path}/${made.ingest_key_id}`)).statusCode).toBe(404);
  await buoy.send([wind(PAST)], logger);
  expect((await revoke(`${path}/${made.ingest_key_id}`)).statusCode).toBe(204);

  expect((await buoy.send([wind(PAST + 600)], logger)).json()).toMatchObject({
    status: 401,
    detail: 'This ingest key has been revoked.',
  });
  expect(await list()).toMatchObject([{ revoked_at: expect.any(String) }]);
  expect(await buoy.values()).toEqual([[5]]);
});
