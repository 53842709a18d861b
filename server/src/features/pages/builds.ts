import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { remoteManifest, type RemoteManifest, type Remotes } from '@tern/shared/contract';
import { REMOTE_NAMES, type RemoteName } from '@tern/shared/domain';
import { BUNDLE_FOLDER } from '../../infra/bundle-folder';

/** The checkout or installed package that holds this server. */
export function packageRoot(folder = BUNDLE_FOLDER): string {
  if (existsSync(join(folder, 'shell/brands'))) return folder;
  if (dirname(folder) === folder)
    throw new Error('The shell is not beside the server. Set TERN_SITE_DIR.');

  return packageRoot(dirname(folder));
}

export function buildFolder(siteDir: string, name: RemoteName | 'shell'): string {
  return join(siteDir, name, 'dist');
}

/** The shell's HTML, or null when the shell is not built. */
export function readTemplate(siteDir: string): Promise<string | null> {
  return readFile(join(buildFolder(siteDir, 'shell'), 'index.html'), 'utf8').catch(() => null);
}

async function readRemote(siteDir: string, name: RemoteName): Promise<RemoteManifest> {
  const text = await readFile(join(buildFolder(siteDir, name), 'remote.json'), 'utf8');
  const manifest = remoteManifest.parse(JSON.parse(text));
  const url = (file: string): string => `/remotes/${name}/${file}`;

  return { ...manifest, entry: url(manifest.entry), preload: manifest.preload.map(url) };
}

/**
 * Read on each request, so that a new build is used with no restart. A remote that is missing or
 * damaged is left out, and the shell reports it in its own area.
 */
export async function readRemotes(siteDir: string): Promise<Remotes> {
  const found = await Promise.allSettled(
    REMOTE_NAMES.map(async (name) => [name, await readRemote(siteDir, name)] as const),
  );

  return Object.fromEntries(
    found.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : [])),
  );
}
