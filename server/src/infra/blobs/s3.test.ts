import type { RequestListener } from 'node:http';
import { readSettings } from '../settings';
import { startLocalServer } from '../testing/local-server';
import { openBlobs, type Blobs } from '.';

const KEYS = { TERN_S3_ACCESS_KEY: 'tern', TERN_S3_SECRET_KEY: 'sesame' };
const refusal = (code: string) => `<Error><Code>${code}</Code></Error>`;

async function withBucket(listener: RequestListener, work: (blobs: Blobs) => Promise<unknown>) {
  const server = await startLocalServer(listener);

  await work(openBlobs(readSettings({ ...KEYS, TERN_S3_URL: `${server.url}/tern` }))).finally(
    server.close,
  );
}

it.each([
  [404, refusal('NoSuchBucket'), 'answered 404 NoSuchBucket'],
  [403, refusal('SignatureDoesNotMatch'), 'answered 403 SignatureDoesNotMatch'],
  [301, refusal('PermanentRedirect'), 'answered 301 PermanentRedirect'],
  [404, '<html>Not found', 'answered 404'],
])('does not take %d %s for a missing file', (status, body, cause) =>
  withBucket(
    (_request, reply) => reply.writeHead(status).end(body),
    (blobs) => expect(blobs.read('a')).rejects.toThrow(cause),
  ),
);

it('does not take a web page for an empty bucket', () =>
  withBucket(
    (_request, reply) => reply.end('<html>Welcome</html>'),
    (blobs) => expect(blobs.list('')).rejects.toThrow('without a ListBucketResult'),
  ));

it('tries again when the bucket is busy', () => {
  const statuses = [503, 200];

  return withBucket(
    (_request, reply) => reply.writeHead(statuses.shift()!).end('one'),
    async (blobs) => expect(String(await blobs.read('a'))).toBe('one'),
  );
});

it('refuses half of the settings, rather than use the folder', () => {
  expect(() => openBlobs(readSettings(KEYS))).toThrow('needs TERN_S3_URL');
});
