import { randomBytes } from 'node:crypto';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Readable } from 'node:stream';
import { errorCode } from '../errors';

const DRAFT_ENDING = '.draft~';

/** Undefined when there is no such file or folder. */
export function orAbsent<T>(read: Promise<T>): Promise<T | undefined> {
  return read.catch((error: unknown) => {
    if (errorCode(error) === 'ENOENT') return undefined;
    throw error;
  });
}

/** Only its owner can read it, and no reader ever sees half of it. */
export async function writeWhole(path: string, body: string | Buffer | Readable): Promise<void> {
  const draft = `${path}.${randomBytes(4).toString('hex')}${DRAFT_ENDING}`;

  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  try {
    await writeFile(draft, body, { mode: 0o600 });
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}
