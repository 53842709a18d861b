import { readdir } from 'node:fs/promises';
import type { RemoteManifest, Remotes } from '@tern/shared/contract';
import { REMOTE_NAMES, type RemoteName } from '@tern/shared/domain';
import { orAbsent } from '../../infra/folder/files';
import type { Services } from '../../infra/services';
import { buildFolder, siteFolder } from '../../infra/site-folder';
import { installedEntry, readInstalled } from './installed';
import { addressOf, listReleases, standing, type ReleaseRow } from './store';

/** A remote that is missing or damaged is left out, and the shell reports it in its own area. */
async function locate(
  siteDir: string,
  name: RemoteName,
  rows: ReleaseRow[],
): Promise<[RemoteName, RemoteManifest][]> {
  const installed = await readInstalled(siteDir, name);
  const [live] = standing(rows, name, installed?.entry ?? '');
  const build = live?.build ?? installed;
  if (!build) return [];

  const url = (file: string): string => (live ? addressOf(live) : `/remotes/${name}/`) + file;
  const { hostApi, entry, preload } = build;

  return [[name, { hostApi, entry: url(entry), preload: preload.map(url) }]];
}

/**
 * Resolves to a way to ask where each remote is now. The releases are held in memory, so that
 * pages are served while the database is busy or down.
 */
export async function watchRemotes(services: Services): Promise<() => Promise<Remotes>> {
  const { db, notify, log, settings } = services;
  const siteDir = siteFolder(settings);
  let rows: ReleaseRow[] = [];
  let state: 'fresh' | 'changed' | 'failed' = 'fresh';
  let lastRead = Promise.resolve();
  let awaitedRead = lastRead;

  const read = async (): Promise<void> => {
    try {
      rows = await listReleases(db);
    } catch (error) {
      if (state === 'fresh') state = 'failed';
      log.warn({ err: error }, 'The releases could not be read, so the last known ones are served');
    }
  };

  notify.subscribe('releases', () => (state = 'changed'));
  rows = await listReleases(db);

  return async () => {
    if (state !== 'fresh') lastRead = lastRead.then(read);
    // A page waits for a change, but not for another try at a database that is down.
    if (state === 'changed') awaitedRead = lastRead;
    state = 'fresh';
    await awaitedRead;

    const found = await Promise.all(REMOTE_NAMES.map((name) => locate(siteDir, name, rows)));
    return Object.fromEntries(found.flat());
  };
}

/** The paths of the live remotes' files, except those that another origin serves. */
export async function listRemoteFiles({ db, settings }: Services): Promise<string[]> {
  const siteDir = siteFolder(settings);
  const rows = await listReleases(db);

  async function pathsOf(name: RemoteName): Promise<string[]> {
    const [live] = standing(rows, name, await installedEntry(siteDir, name));
    if (live) return live.url ? [] : live.build.files.map((file) => addressOf(live) + file);

    const files = (await orAbsent(readdir(buildFolder(siteDir, name)))) ?? [];
    return files.map((file) => `/remotes/${name}/${file}`);
  }

  return (await Promise.all(REMOTE_NAMES.map(pathsOf))).flat();
}
