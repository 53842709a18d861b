import { createHash, type Hash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { Readable, pipeline, type Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { createGunzip, createGzip } from 'node:zlib';
import { extract, pack, type Pack } from 'tar-stream';
import { errorMessage } from '../errors';

export interface Entry {
  name: string;
  bytes: number;
  body: AsyncIterable<Buffer>;
}

/** The last entry: a SHA-256 of the name, size and content of all the others, in order. */
const CHECKSUM = 'checksum';
/** Higher levels take several times as long for a few percent. */
const GZIP_LEVEL = 1;

export function textEntry(name: string, content: string): Entry {
  const bytes = Buffer.from(content);

  return { name, bytes: bytes.length, body: Readable.from([bytes]) };
}

async function* hashed({ name, bytes, body }: Entry, hash: Hash): AsyncGenerator<Buffer> {
  hash.update(`${name}\0${bytes}\0`);

  for await (const chunk of body) {
    hash.update(chunk);
    yield chunk;
  }
}

/** Settles when the entry is written. tar-stream's streams are like Node's, but typed apart. */
function add(tar: Pack, { name, bytes, body }: Entry): Promise<void> {
  return new Promise((resolve, reject) => {
    const sink = tar.entry({ name, size: bytes, mode: 0o600 }) as unknown as Writable;

    pipeline(body, sink, (error) => (error ? reject(error) : resolve()));
  });
}

/** A gzipped tar, made as fast as it is read. Destroying it ends `entries`. */
export function packArchive(entries: AsyncIterable<Entry>): Readable {
  const tar = pack();
  const gzip = createGzip({ level: GZIP_LEVEL });

  async function fill(): Promise<void> {
    const hash = createHash('sha256');

    for await (const entry of entries) await add(tar, { ...entry, body: hashed(entry, hash) });
    await add(tar, textEntry(CHECKSUM, hash.digest('hex')));
    tar.finalize();
  }

  fill().catch((error: Error) => gzip.destroy(error));
  return pipeline(tar as unknown as Readable, gzip, () => undefined);
}

export function damaged(path: string, cause: string): Error {
  return new Error(`${path} is damaged, cut off or not a backup of Tern: ${cause}.`);
}

/** Read each body to its end. It throws, at the latest after the last entry, unless all is intact. */
export async function* readArchive(path: string): AsyncGenerator<Entry> {
  const tar = extract();
  const hash = createHash('sha256');
  let checksum: string | undefined;
  let fault: unknown;

  pipeline(createReadStream(path), createGunzip(), tar as unknown as Writable, (error) => {
    fault ??= error;
  });

  async function* explained<Item>(items: AsyncIterable<Item>): AsyncGenerator<Item> {
    try {
      yield* items;
    } catch (error) {
      throw damaged(path, errorMessage(fault ?? error));
    }
  }

  for await (const source of explained(tar)) {
    const { name, size: bytes } = source.header;
    const body = explained(source as AsyncIterable<Buffer>);

    if (checksum !== undefined) throw damaged(path, `${name} follows its end`);
    if (name === CHECKSUM) checksum = await text(body);
    else yield { name, bytes, body: hashed({ name, bytes, body }, hash) };
  }

  if (checksum !== hash.digest('hex')) throw damaged(path, 'its checksum is missing or wrong');
}
