import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { remoteManifest, type RemoteManifest } from '@tern/shared/contract';
import type { RemoteName } from '@tern/shared/domain';
import { buildFolder } from '../../infra/site-folder';

/** In a checkout, a build moves the one before it here. */
export function lastBuildFolder(siteDir: string, name: RemoteName): string {
  return `${buildFolder(siteDir, name)}.last`;
}

/** The build that came with the server, unless it is missing or damaged. */
export async function readInstalled(
  siteDir: string,
  name: RemoteName,
): Promise<RemoteManifest | undefined> {
  try {
    const text = await readFile(join(buildFolder(siteDir, name), 'remote.json'), 'utf8');

    return remoteManifest.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** An entry's name changes with any file of its build, so it names the build. */
export async function installedEntry(siteDir: string, name: RemoteName): Promise<string> {
  return (await readInstalled(siteDir, name))?.entry ?? '';
}
