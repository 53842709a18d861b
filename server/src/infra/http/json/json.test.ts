import compress from '@fastify/compress';
import etag from '@fastify/etag';
import fc from 'fast-check';
import Fastify from 'fastify';
import { gunzipSync } from 'node:zlib';
import { jsonPieces, LazyList } from './pieces';
import { sendJson } from './send-json';

const written = (value: unknown) => [...jsonPieces(value)].join('');

test('any data is written as JSON.stringify writes it', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      expect(written({ value, absent: undefined })).toBe(JSON.stringify({ value }));
    }),
  );
});

test('any numbers are, also when they come again', () => {
  const number = fc.oneof(fc.double(), fc.integer(), fc.constantFrom(-0, NaN, 1e9, 2 ** 31, 0.1));

  fc.assert(
    fc.property(fc.array(number, { maxLength: 300, size: 'max' }), (some) => {
      const numbers = [...some, -1.2345678901234567e-6, ...some];

      expect(written(new Float64Array(numbers))).toBe(JSON.stringify(numbers));
    }),
  );
});

test.each([0, 1, 8192, 8193, 20_000])('a list of %i is the same in every form', (length) => {
  const numbers = Array.from({ length }, (_, index) => index / 7);
  const forms = [numbers, new Float64Array(numbers), new LazyList(length, (index) => index / 7)];

  for (const list of forms) expect(written(list)).toBe(JSON.stringify(numbers));
});

async function serve(value: unknown) {
  const app = Fastify();

  await app.register(etag, { weak: true });
  await app.register(compress);
  return app.get('/', (_request, reply) => sendJson(reply, value));
}

test.each([
  ['held', 20_000, true],
  ['streamed', 100_000, false],
])('other work goes on while a reply is written and %s', async (_name, length, hasTag) => {
  const itemAt = (index: number) => ({ index, text: 'x'.repeat(40) });
  let [inOneTurn, mostInOneTurn] = [0, 0];
  const app = await serve(
    new LazyList(length, (index) => {
      if (inOneTurn++ === 0) setImmediate(() => (inOneTurn = 0));
      mostInOneTurn = Math.max(mostInOneTurn, inOneTurn);
      return itemAt(index);
    }),
  );

  const reply = await app.inject({ url: '/', headers: { 'accept-encoding': 'gzip' } });
  const expected = JSON.stringify(Array.from({ length }, (_, index) => itemAt(index)));

  expect(gunzipSync(reply.rawPayload).toString() === expected).toBe(true);
  expect(mostInOneTurn).toBeLessThan(10_000);
  expect('etag' in reply.headers).toBe(hasTag);
});

test('an unchanged reply is a 304', async () => {
  const app = await serve([new Float64Array([1.5])]);
  const { headers } = await app.inject('/');
  const again = await app.inject({ url: '/', headers: { 'if-none-match': headers.etag } });

  expect(again.statusCode).toBe(304);
});
