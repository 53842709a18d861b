import { inTransaction } from '../../server/src/infra/database';
import { HttpProblem } from '../../server/src/infra/errors';
import type { Feature } from '../../server/src/infra/http';
import { openSite, type Site } from './support/site';

let site: Site;

/** A run that finds nothing means something only if each of these would be found. */
const planted: Feature = (api, { db, blobs }) => {
  const rename = (handle = db) => handle.updateTable('users').set({ role: 'user' }).execute();
  const routes = {
    crash: () => JSON.parse('null').length,
    row: () => rename(),
    file: () => blobs.put('left/behind', Buffer.from('a')),
    call: () => fetch(site.standInUrl),
    rollback: () =>
      inTransaction(db, (trx) =>
        rename(trx).then(() => Promise.reject(new HttpProblem(409, 'No'))),
      ),
  };

  for (const [name, act] of Object.entries(routes)) {
    api.post(`/planted/${name}`, { config: { access: 'public' } }, async () => {
      await act();
      throw new HttpProblem(422, 'No');
    });
  }
};

const send = (name: string) => site.send({ method: 'POST', url: `/api/planted/${name}` });

beforeAll(async () => (site = await openSite([planted])));
afterAll(() => site.close());

test('a write that is rolled back is no fault', async () => {
  expect(await send('rollback')).toBe(false);
});

test.each([
  ['crash', '500: Cannot read properties of null'],
  ['row', 'A 422 changed public.users'],
  ['file', 'A 422 changed left/behind'],
  ['call', 'The server called out'],
])('a planted %s is found', (name, fault) => expect(send(name)).rejects.toThrow(fault));
