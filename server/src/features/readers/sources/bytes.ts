import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { pipeline, Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { MEGABYTE } from '../../../infra/format-bytes';
import { FileRefusal, unreadable } from '../refusal';

/** A path, or the bytes themselves. */
export type Stored = string | Buffer;

const CHUNK_BYTES = 64 * 1024;

/** Tables of readings shrink some 5 to 50 times. A bomb shrinks up to 1,000 times. */
const MAX_RATIO = 200;
const HARMLESS_BYTES = 16 * MEGABYTE;

function* slices(bytes: Buffer): Generator<Buffer> {
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES);
}

export function openBytes(stored: Stored): Readable {
  return typeof stored === 'string' ? createReadStream(stored) : Readable.from(slices(stored));
}

export async function sizeOf(stored: Stored): Promise<number> {
  return typeof stored === 'string' ? (await stat(stored)).size : stored.length;
}

export async function firstChunk(chunks: AsyncIterable<Buffer>): Promise<Buffer> {
  for await (const chunk of chunks) return chunk;
  return Buffer.alloc(0);
}

export function checkUnpackedSize(bytes: number, packedBytes: number, maxBytes: number): void {
  if (bytes > maxBytes) {
    const limit = Number((maxBytes / MEGABYTE).toPrecision(4));

    throw new FileRefusal('too-large', `The file holds more than ${limit} MB unpacked. Split it.`);
  }
  if (bytes > HARMLESS_BYTES && bytes > packedBytes * MAX_RATIO) {
    throw new FileRefusal(
      'too-large',
      `The file unpacks to more than ${MAX_RATIO} times its size, as no table of readings does.`,
    );
  }
}

export async function* gunzipped(stored: Stored, maxBytes: number): AsyncGenerator<Buffer> {
  const gunzip = createGunzip({ chunkSize: CHUNK_BYTES });
  // Errors reach the loop below through the last stream.
  const stream = pipeline(openBytes(stored), gunzip, () => {});
  let bytes = 0;

  try {
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      checkUnpackedSize((bytes += chunk.length), gunzip.bytesWritten, maxBytes);
      yield chunk;
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;

    if (!code?.startsWith('Z_')) throw error;
    throw unreadable(`The gzip file is ${code === 'Z_BUF_ERROR' ? 'cut short' : 'damaged'}.`);
  }
}

/**
 * Unpacking is far quicker than reading rows, so a file that holds too much is refused before any
 * is read. Its trailer cannot tell: that counts only the last member, and is noise in a cut file.
 */
export async function checkGzip(stored: Stored, maxBytes: number): Promise<void> {
  await finished(Readable.from(gunzipped(stored, maxBytes)).resume());
}
