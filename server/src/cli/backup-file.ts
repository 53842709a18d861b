import { createWriteStream } from 'node:fs';
import { readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { verifyBackup, type Contents } from '../infra/backup/verify';
import { errorCode, errorMessage } from '../infra/errors';
import { orAbsent } from '../infra/folder/files';
import { roughBytes } from '../infra/format-bytes';
import type { DataKind } from '../infra/settings';
import { withProgress } from './progress';

const DATED_NAME = /^(tern-(?:demo-)?)\d{8}T\d{6}Z\.tar\.gz$/;

function stemOf(kind: DataKind): string {
  return kind === 'demo' ? 'tern-demo-' : 'tern-';
}

export function describeBackup({ manifest, files }: Contents): string {
  const { kind, created_at: time, version } = manifest;

  return `${kind} data as of ${time.slice(0, 19)}Z, with ${files} ${files === 1 ? 'file' : 'files'}, from Tern ${version}`;
}

export async function isFolder(path: string): Promise<boolean> {
  return (await orAbsent(stat(path)))?.isDirectory() ?? false;
}

/** The target itself, or a dated name in it if it is a folder. */
export async function choosePath(target: string, kind: DataKind): Promise<string> {
  const stamp = new Date().toISOString().replace(/[-:]|\.\d+/g, '');
  const isDated = target.endsWith('/') || target.endsWith(sep) || (await isFolder(target));
  const path = isDated ? join(target, `${stemOf(kind)}${stamp}.tar.gz`) : target;

  if (!(await isFolder(dirname(path)))) throw new Error(`There is no folder ${dirname(path)}.`);
  if (await orAbsent(stat(path)))
    throw new Error(`${path} exists, and a backup overwrites nothing.`);
  return path;
}

/** The file gets its name only once it is on the disk and has been read back. */
export async function saveBackup(
  archive: Readable,
  path: string,
): Promise<{ contents: Contents; bytes: number }> {
  const draft = `${path}.${process.pid}.partial`;
  const file = createWriteStream(draft, { mode: 0o600, flush: true });

  try {
    await withProgress(() => `${roughBytes(file.bytesWritten)} written`, pipeline(archive, file));

    const contents = await withProgress(() => 'Reading it back', verifyBackup(draft));
    await rename(draft, path);
    return { contents, bytes: file.bytesWritten };
  } catch (cause) {
    const reason =
      errorCode(cause) === 'ECONNRESET'
        ? 'the server broke off, and its log says why'
        : errorMessage(cause);

    await rm(draft, { force: true });
    throw new Error(`No backup was made: ${reason}`, { cause });
  }
}

/** Removes all but the newest of the dated backups of this kind, and resolves to their names. */
export async function removeOlder(folder: string, kind: DataKind, keep: number): Promise<string[]> {
  const dated = (await readdir(folder)).filter(
    (name) => DATED_NAME.exec(name)?.[1] === stemOf(kind),
  );
  const older = dated.sort().slice(0, -keep);

  for (const name of older) await rm(join(folder, name));
  return older;
}
