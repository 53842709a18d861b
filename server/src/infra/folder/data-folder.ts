import { randomBytes } from 'node:crypto';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { errorCode, errorMessage } from '../errors';
import type { DataKind, Settings } from '../settings';
import { lockFolder, type Unlock } from './lock';
import { withdrawAddress } from './server-address';

const TOKEN_BYTES = 32;

async function readLine(path: string): Promise<string | undefined> {
  try {
    return (await readFile(path, 'utf8')).trim();
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(errorCode(error) ?? '')) return undefined;
    throw error;
  }
}

/** Only its owner can read it, and a kill never leaves half of it. */
async function writeLine(path: string, text: string): Promise<void> {
  const draft = `${path}.new`;

  await rm(draft, { force: true });
  await writeFile(draft, `${text}\n`, { mode: 0o600 });
  await rename(draft, path);
}

export function wrongKind(place: string, found: string, remedy: string): Error {
  const flags = found === 'demo' ? '--demo' : '--live or --empty';

  return new Error(
    `${place} holds ${found} data, and demo and real data are never mixed. Start with ${flags}, or ${remedy}.`,
  );
}

/** Makes the folder, refuses one of the other kind, and locks it. */
export async function claimFolder({ dataDir, kind }: Settings): Promise<Unlock> {
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    const unlock = await lockFolder(dataDir);
    const found = (await readLine(join(dataDir, 'kind'))) ?? kind;

    await withdrawAddress(dataDir);
    if (found === kind) return unlock;

    await unlock();
    throw wrongKind(`The data folder ${dataDir}`, found, 'choose another folder with --data');
  } catch (cause) {
    if (!errorCode(cause)) throw cause;

    const reason = errorCode(cause) === 'EEXIST' ? 'it is a file.' : errorMessage(cause);
    throw new Error(`The data folder ${dataDir} cannot be used: ${reason}`, { cause });
  }
}

/** Nothing, for a folder that no server has used. */
export async function readKind(dataDir: string): Promise<DataKind | undefined> {
  const found = await readLine(join(dataDir, 'kind'));

  return found === 'demo' || found === 'real' ? found : undefined;
}

export function markFolder(dataDir: string, kind: DataKind): Promise<void> {
  return writeLine(join(dataDir, 'kind'), kind);
}

export function newOperatorToken(): string {
  return randomBytes(TOKEN_BYTES).toString('hex');
}

export async function readOperatorToken(dataDir: string): Promise<string | undefined> {
  const kept = (await readLine(join(dataDir, 'operator.token'))) ?? '';

  return kept.length >= TOKEN_BYTES ? kept : undefined;
}

export function writeOperatorToken(dataDir: string, token: string): Promise<void> {
  return writeLine(join(dataDir, 'operator.token'), token);
}
