import { EventEmitter } from 'node:events';
import { setImmediate as tick } from 'node:timers/promises';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import Fastify from 'fastify';
import type { Notify } from '../../notify';
import { DatasetReplyCache } from './dataset-reply';
import { FleetReplyCache } from './fleet-reply';

/** Both caches, over a table of each dataset's value. A load sees the table as it was when it began. */
function createSite() {
  const table = new Map([1, 2, 3].map((id) => [id, 0]));
  const emitter = new EventEmitter();
  const notify = { subscribe: emitter.on.bind(emitter) } as unknown as Notify;
  const loads: (number[] | undefined)[] = [];
  const database = { answer: (): Promise<unknown> => tick() };

  async function load(ids?: number[]) {
    const rows = [...table].filter(([id]) => ids?.includes(id) ?? true).sort();

    loads.push(ids);
    await database.answer();
    return rows;
  }

  const all = new FleetReplyCache(notify, { load, idOf: ([id]) => id });
  const one = new DatasetReplyCache(notify, (id) => load([id]));
  const app = Fastify()
    .get('/all', (_, reply) => all.send(reply))
    .get('/one', (_, reply) => one.send(reply, 1));

  function change(topic: string, obsDatasetId: number, value?: number) {
    if (value === undefined) table.delete(obsDatasetId);
    else table.set(obsDatasetId, value);
    emitter.emit(topic, { obsDatasetId });
  }

  const read = async (path: string): Promise<[number, number][]> => (await app.inject(path)).json();
  return { app, table, loads, database, change, read };
}

afterEach(() => jest.restoreAllMocks());

it('never answers with a state from before the request, however changes and loads overlap', () => {
  const step = fc.record({
    topic: fc.constantFrom('readings', 'platforms'),
    id: fc.integer({ min: 1, max: 4 }),
    isRemoved: fc.boolean(),
    ticks: fc.nat(4),
  });

  return fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 5, maxLength: 25 }), async (steps) => {
      const { table, change, read } = createSite();
      const states: [number, number][][] = [];
      const asked = [];

      for (const [index, { topic, id, isRemoved, ticks }] of steps.entries()) {
        change(topic, id, isRemoved ? undefined : index + 1);
        states.push([...table].sort());
        asked.push(Promise.all([read('/all'), read('/one')]));
        for (let count = 0; count < ticks; count++) await tick();
      }

      for (const [index, [all, one]] of (await Promise.all(asked)).entries()) {
        const since = states.slice(index);

        expect(since.map((rows) => rows.filter(([id]) => id === 1))).toContainEqual(one);
        for (const id of [1, 2, 3, 4]) {
          const valueIn = (rows: [number, number][]) => new Map(rows).get(id);

          expect(since.map(valueIn)).toContain(valueIn(all));
        }
      }
      expect(await read('/all')).toEqual(states.at(-1));
    }),
    { numRuns: 40 },
  );
});

it('shares one load among a crowd, and then loads only what has new readings', async () => {
  const { loads, change, read } = createSite();
  const crowd = (path: string) => Promise.all(Array.from({ length: 20 }, () => read(path)));

  await crowd('/all');
  await crowd('/one');
  change('readings', 2, 7);
  change('readings', 3, 8);
  await crowd('/all');
  await crowd('/one');

  expect(loads).toEqual([undefined, [1], [2, 3]]);
});

it('loads everything again after a minute', async () => {
  const { table, read } = createSite();

  await read('/all');
  table.clear();
  jest.spyOn(performance, 'now').mockReturnValue(performance.now() + 60_000);
  expect(await read('/all')).toEqual([]);
});

it.each(['/all', '/one'])('keeps no failure of %s, nor what it was to replace', async (path) => {
  const { app, database, change, read } = createSite();

  await read(path);
  change('readings', 1, 5);
  jest.spyOn(database, 'answer').mockRejectedValueOnce(new Error('The database is down'));

  expect((await app.inject(path)).statusCode).toBe(500);
  expect((await read(path))[0]).toEqual([1, 5]);
});

it.each([
  ['gzip, deflate, br, zstd', 'br', brotliDecompressSync],
  ['BR;q=1.0, gzip;q=0.8', 'br', brotliDecompressSync],
  ['br;q=0, gzip;q=0.5', 'gzip', gunzipSync],
  ['identity', undefined, (body: Buffer) => body],
])('answers Accept-Encoding: %s with %s', async (accepted, encoding, decode) => {
  const headers = { 'accept-encoding': accepted };
  const reply = await createSite().app.inject({ url: '/one', headers });

  expect(reply.headers['content-encoding']).toBe(encoding);
  expect(String(decode(reply.rawPayload))).toBe('[[1,0]]');
});
