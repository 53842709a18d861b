import type { Release, RemoteBuild } from '@tern/shared/contract';
import { HOST_API, type RemoteName } from '@tern/shared/domain';
import type { Generated, JSONColumnType, Selectable } from 'kysely';
import type { Db } from '../../infra/database';

interface ReleasesTable {
  release_id: Generated<number>;
  remote: RemoteName;
  build: JSONColumnType<RemoteBuild>;
  folder: string | null;
  url: string | null;
  digest: string;
  replaces: string;
  is_rolled_back: Generated<boolean>;
  created_at: Generated<Date>;
  left_at: Date | null;
}

declare module '../../infra/database/tables' {
  interface Tables {
    releases: ReleasesTable;
  }
}

export type ReleaseRow = Selectable<ReleasesTable>;

/** Newest first. */
export function listReleases(db: Db): Promise<ReleaseRow[]> {
  return db.selectFrom('releases').selectAll().orderBy('release_id', 'desc').execute();
}

/** A remote's live release, and then those that rollbacks would bring back. */
export function standing(rows: ReleaseRow[], name: RemoteName, installed: string): ReleaseRow[] {
  return rows.filter(
    ({ remote, replaces, is_rolled_back, build }) =>
      remote === name && replaces === installed && !is_rolled_back && build.hostApi <= HOST_API,
  );
}

/** What a browser puts before a file's name. */
export function addressOf({ remote, folder, url }: ReleaseRow): string {
  return url ?? `/remotes/${remote}/releases/${folder}/`;
}

export function describeRelease(row: ReleaseRow, stack: ReleaseRow[]): Release {
  const place = stack.indexOf(row);
  const gone = row.is_rolled_back ? 'rolled back' : 'outdated';

  return {
    release_id: row.release_id,
    remote: row.remote,
    entry: addressOf(row) + row.build.entry,
    host_api: row.build.hostApi,
    state: place < 0 ? gone : place === 0 ? 'live' : 'earlier',
    created_at: row.created_at.toISOString(),
  };
}
