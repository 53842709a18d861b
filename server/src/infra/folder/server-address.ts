import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Settings } from '../settings';

export interface ServerAddress {
  url: string;
  token: string;
}

const FILE = 'server.url';

/** Tells the other commands where this folder's server listens. */
export function publishAddress(dataDir: string, url: string): Promise<void> {
  return writeFile(join(dataDir, FILE), `${url}\n`, { mode: 0o600 });
}

export function withdrawAddress(dataDir: string): Promise<void> {
  return rm(join(dataDir, FILE), { force: true });
}

/** A server leaves its address behind until the next claim. Believe it only while the folder is locked. */
export async function readAddress(dataDir: string): Promise<ServerAddress | undefined> {
  const read = (name: string): Promise<string> =>
    readFile(join(dataDir, name), 'utf8').then(
      (text) => text.trim(),
      () => '',
    );
  const [url, token] = await Promise.all([read(FILE), read('operator.token')]);

  return url && token ? { url, token } : undefined;
}

/** A site with no public URL is reached where it listens. */
export async function siteUrlOf({ publicUrl, dataDir, port }: Settings): Promise<string> {
  return publicUrl ?? (await readAddress(dataDir))?.url ?? `http://127.0.0.1:${port}`;
}
