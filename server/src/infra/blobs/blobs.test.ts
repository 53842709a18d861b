import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { openFolderBlobs, type Blobs } from '.';

let folder: string;
let blobs: Blobs;

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'tern-test-'));
  blobs = openFolderBlobs(folder);
});
afterEach(() => rm(folder, { recursive: true }));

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

  await blobs.deleteFolder('runs/a');
  expect(await blobs.read('runs/a/1.bin')).toBeUndefined();
  expect(await blobs.list('')).toEqual(['runs/ab.bin']);
});

it('keeps the old blob when a stream breaks', async () => {
  function* broken() {
    yield 'half';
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
