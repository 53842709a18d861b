import { get, type IncomingMessage } from 'node:http';
import compress from '@fastify/compress';
import Fastify, { type FastifyInstance } from 'fastify';
import { eventually } from '../../testing/eventually';
import { sendStream } from './send-stream';

let app: FastifyInstance;

afterEach(() => app.close());

async function serve(chunks: () => AsyncGenerator<string>) {
  app = Fastify({ forceCloseConnections: true });
  await app.register(compress);
  app.get('/', (_request, reply) => sendStream(reply, { 'content-type': 'text/csv' }, chunks()));

  return app.listen({ host: '127.0.0.1', port: 0 });
}

const open = (url: string) => new Promise<IncomingMessage>((resolve) => get(url, resolve));

test('answers a failure before the first chunk with an error status', async () => {
  const url = await serve(async function* () {
    yield await Promise.reject(new Error('No database'));
  });

  expect((await fetch(url)).status).toBe(500);
});

test('breaks the connection at a later failure, after a line that says so', async () => {
  const url = await serve(async function* () {
    yield 'time,value\r\n';
    throw new Error('No database');
  });
  const reply = await open(url);
  let text = '';

  reply.on('data', (chunk) => (text += chunk));
  await new Promise((resolve) => reply.on('error', resolve));
  expect(reply.complete).toBe(false);
  expect(text).toMatch(/^time,value\s+ERROR: this file is incomplete/);

  const compressed = fetch(url, { headers: { 'accept-encoding': 'gzip' } });
  await expect(compressed.then((answer) => answer.text())).rejects.toThrow();
});

test('reads only as far ahead as the caller, and stops when the caller leaves', async () => {
  const megabyte = 'x'.repeat(2 ** 20);
  let count = 0;
  let isStopped = false;
  const url = await serve(async function* () {
    try {
      for (; count < 500; count += 1) yield megabyte;
    } finally {
      isStopped = true;
    }
  });

  expect((await fetch(url, { method: 'HEAD' })).status).toBe(200);
  expect(count).toBe(0);

  const reply = await open(url);
  // Each of these takes turns of the event loop, in which a stream with no brake would run on.
  for (let call = 0; call < 10; call += 1) await fetch(`${url}/other`);
  expect(count).toBeLessThan(50);

  isStopped = false;
  reply.destroy();
  await eventually(() => expect(isStopped).toBe(true));
  expect(count).toBeLessThan(50);
});
