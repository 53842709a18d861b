import { randomBytes, randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';
import { emptyFolder, type Scratch } from '../../testing/scratch';
import { readSettings } from '../settings';
import { openBlobs, type Blobs } from '.';

/** The TERN_S3_* settings of a bucket, as JSON. With them, the same tests run on that. */
const BUCKET = process.env.TERN_TEST_BUCKET && JSON.parse(process.env.TERN_TEST_BUCKET);
const MEGABYTE = 1024 * 1024;

let scratch: Scratch;
let blobs: Blobs;

beforeEach(async () => {
  const bucket = BUCKET && { ...BUCKET, TERN_S3_PREFIX: `tests/${randomUUID()}` };

  scratch = await emptyFolder();
  blobs = openBlobs(readSettings({ ...scratch.env, ...bucket }));
});
afterEach(() => scratch.remove());

it('stores buffers and streams, and lists and deletes them', async () => {
  expect(await blobs.list('')).toEqual([]);

  await blobs.put('runs/b/1.bin', Readable.from(['one', 'two']));
  await blobs.put('runs/a.bin', Buffer.from('a'));
  await blobs.put('rungs.bin', Buffer.from('b'));

  const blob = (await blobs.get('runs/b/1.bin'))!;
  expect([blob.bytes, await text(blob.body)]).toEqual([6, 'onetwo']);
  expect(await blobs.list('runs/')).toEqual(['runs/a.bin', 'runs/b/1.bin']);
  expect(await blobs.list('rung')).toEqual(['rungs.bin']);

  await blobs.delete('runs/a.bin');
  await blobs.delete('runs/a.bin');
  expect(await blobs.get('runs/a.bin')).toBeUndefined();
});

it('reads a blob or a range of it, and deletes a folder', async () => {
  await blobs.put('runs/a/1.bin', Buffer.from('onetwo'));
  await blobs.put('runs/ab.bin', Buffer.from('b'));

  expect(String(await blobs.read('runs/a/1.bin'))).toBe('onetwo');
  expect(String(await blobs.read('runs/a/1.bin', { start: 3, bytes: 9 }))).toBe('two');
  expect(await blobs.read('runs/a/1.bin', { start: 6, bytes: 2 })).toHaveLength(0);
  expect(await blobs.read('runs/a/2.bin', { start: 0, bytes: 2 })).toBeUndefined();

  await blobs.deleteFolder('runs/a');
  expect(await blobs.read('runs/a/1.bin')).toBeUndefined();
  expect(await blobs.list('')).toEqual(['runs/ab.bin']);
});

it.each([0, 8 * MEGABYTE, 16 * MEGABYTE + 1])('stores a stream of %d bytes', async (bytes) => {
  const content = randomBytes(bytes);

  await blobs.put('a', Readable.from([content.subarray(0, 1000), content.subarray(1000)]));

  const blob = (await blobs.get('a'))!;
  expect([blob.bytes, content.equals(await buffer(blob.body))]).toEqual([bytes, true]);
});

it.each([4, 9 * MEGABYTE])('keeps the old blob when a stream breaks at %d bytes', async (bytes) => {
  function* broken() {
    yield Buffer.alloc(bytes);
    throw new Error('cut');
  }

  await blobs.put('a', Buffer.from('old'));
  await expect(blobs.put('a', Readable.from(broken()))).rejects.toThrow('cut');

  expect(await text((await blobs.get('a'))!.body)).toBe('old');
  expect(await blobs.list('')).toEqual(['a']);
});

it.each(['../kind', 'a/../../kind', '/a', 'a\\b', ''])('refuses the key %j', (key) =>
  expect(blobs.get(key)).rejects.toThrow('key'),
);

it('lists the rest while folders are being deleted', async () => {
  const folders = Array.from({ length: 20 }, (_, index) => `runs/${index}`);

  await Promise.all([...folders, 'kept'].map((one) => blobs.put(`${one}/a/b`, Buffer.from('a'))));
  for (const folder of folders) {
    const [keys] = await Promise.all([blobs.list(''), blobs.deleteFolder(folder)]);

    expect(keys).toContain('kept/a/b');
  }
});

(BUCKET ? it : it.skip)('lists more than one page of a bucket', async () => {
  const keys = Array.from({ length: 1001 }, (_, index) => `many/${index}`).sort();

  for (let start = 0; start < keys.length; start += 50) {
    await Promise.all(keys.slice(start, start + 50).map((key) => blobs.put(key, Buffer.alloc(0))));
  }
  expect(await blobs.list('many/')).toEqual(keys);
});
