import { statfs } from 'node:fs/promises';
import { Readable } from 'node:stream';
import type { Blobs } from '../blobs';
import { HttpProblem } from '../errors';
import type { Settings } from '../settings';

type Disk = Pick<Settings, 'dataDir' | 'minFreeBytes'>;

const LOOK_EVERY_BYTES = 1024 * 1024;
/** Marks, such as the one that a running backup leaves. */
const ALWAYS_FITS_BYTES = 256;

export function diskFull(): HttpProblem {
  return new HttpProblem(507, "The server's disk is full. Try again once there is room.");
}

export async function diskSpace(path: string): Promise<{ freeBytes: number; totalBytes: number }> {
  const { bavail, blocks, bsize } = await statfs(path);

  return { freeBytes: bavail * bsize, totalBytes: blocks * bsize };
}

/** Whether the reserve would still be free after so many more bytes. */
export async function hasRoom({ dataDir, minFreeBytes }: Disk, bytes: number): Promise<boolean> {
  const { freeBytes, totalBytes } = await diskSpace(dataDir);

  // Some file systems report no size at all.
  return totalBytes === 0 || freeBytes - bytes >= minFreeBytes;
}

/**
 * The embedded database stops when it cannot write its log. Readings and files are refused before
 * that, so that the rest of the disk keeps reading, signing in and deleting alive.
 */
export async function requireRoom(disk: Disk, bytes = 0): Promise<void> {
  if (!(await hasRoom(disk, bytes))) throw diskFull();
}

/** Passes chunks on for as long as the disk has room for them. */
export async function* whileRoomLasts(
  disk: Disk,
  chunks: AsyncIterable<Buffer>,
): AsyncGenerator<Buffer> {
  let unseenBytes = LOOK_EVERY_BYTES;

  for await (const chunk of chunks) {
    unseenBytes += chunk.length;
    if (unseenBytes >= LOOK_EVERY_BYTES) {
      await requireRoom(disk, chunk.length);
      unseenBytes = 0;
    }
    yield chunk;
  }
}

/** For files that are kept in the data folder. */
export function keepingRoom(blobs: Blobs, disk: Disk): Blobs {
  return {
    ...blobs,

    async put(key, body) {
      if (!Buffer.isBuffer(body)) return blobs.put(key, Readable.from(whileRoomLasts(disk, body)));

      if (body.length > ALWAYS_FITS_BYTES) await requireRoom(disk, body.length);
      return blobs.put(key, body);
    },
  };
}
