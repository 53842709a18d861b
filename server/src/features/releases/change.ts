import type { ReleaseChange } from '@tern/shared/contract';
import { DAY_SECONDS, type RemoteName } from '@tern/shared/domain';
import { sql } from 'kysely';
import { inTransaction, type Db } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import type { Services } from '../../infra/services';
import { siteFolder } from '../../infra/site-folder';
import { digestOf, type Candidate } from './build';
import { deleteFiles, storeFiles } from './files';
import { installedEntry, lastBuildFolder } from './installed';
import { describeRelease, listReleases, standing, type ReleaseRow } from './store';
import { fromUpload, readUpload } from './upload';

/** The live release and those behind it that are kept however old they are. */
const ALWAYS_KEPT = 5;

interface Target {
  name: RemoteName;
  installed: string;
}

async function targetOf({ settings }: Services, name: RemoteName): Promise<Target> {
  return { name, installed: await installedEntry(siteFolder(settings), name) };
}

async function stackOf(db: Db, { name, installed }: Target): Promise<ReleaseRow[]> {
  return standing(await listReleases(db), name, installed);
}

function outcome(stack: ReleaseRow[], is_changed: boolean): ReleaseChange {
  return { live: stack[0] ? describeRelease(stack[0], stack) : null, is_changed };
}

/** One change at a time, on any replica. Every replica hears of it. */
function change(
  { db, notify }: Services,
  target: Target,
  work: (trx: Db) => Promise<unknown>,
): Promise<ReleaseChange> {
  return inTransaction(db, async (trx) => {
    await sql`lock table releases in exclusive mode`.execute(trx);
    await work(trx);

    const stack = await stackOf(trx, target);
    const liveId = stack[0]?.release_id ?? 0;

    await trx
      .updateTable('releases')
      .set({ left_at: sql`case when release_id <> ${liveId} then coalesce(left_at, now()) end` })
      .where('remote', '=', target.name)
      .execute();
    await notify.publish(trx, 'releases', null);
    return outcome(stack, true);
  });
}

async function add(
  services: Services,
  target: Target,
  candidate: Candidate,
): Promise<ReleaseChange> {
  const { build, files, url } = candidate;
  const folder = url ? null : await storeFiles(services.blobs, target.name, files);
  const row = { remote: target.name, replaces: target.installed, folder, url };

  return change(services, target, (trx) =>
    trx
      .insertInto('releases')
      .values({ ...row, build: JSON.stringify(build), digest: digestOf(candidate) })
      .execute(),
  );
}

/**
 * In the checkout that a site runs from, building has already replaced the installed build. What
 * was served until then becomes the release to roll back to.
 */
async function keepLastBuild(services: Services, target: Target): Promise<void> {
  const { name, installed } = target;
  const last = await readUpload(lastBuildFolder(siteFolder(services.settings), name))
    .then((upload) => fromUpload(name, upload))
    .catch(() => undefined);
  if (!last) return;

  const { live } = await change(services, target, (trx) =>
    trx
      .updateTable('releases')
      .set({ replaces: installed })
      .where('remote', '=', name)
      .where('replaces', '=', last.build.entry)
      .execute(),
  );
  if (!live) await add(services, target, last);
}

async function removeOld({ db, blobs, settings }: Services, target: Target): Promise<void> {
  const rows = await listReleases(db);
  const kept = standing(rows, target.name, target.installed).slice(0, ALWAYS_KEPT);
  const cutoffMs = Date.now() - settings.releaseRetentionDays * DAY_SECONDS * 1000;

  for (const row of rows.filter((one) => one.remote === target.name && !kept.includes(one))) {
    if (!row.left_at || row.left_at.getTime() > cutoffMs) continue;

    await db.deleteFrom('releases').where('release_id', '=', row.release_id).execute();
    if (row.folder) await deleteFiles(blobs, row.remote, row.folder);
  }
}

/** Releasing what is live changes nothing, so that one rollback always undoes one change. */
export async function publish(
  services: Services,
  name: RemoteName,
  candidate: Candidate,
): Promise<ReleaseChange> {
  const target = await targetOf(services, name);
  const stack = await stackOf(services.db, target);

  if (stack[0]?.digest === digestOf(candidate)) return outcome(stack, false);
  if (!stack[0] && candidate.build.entry === target.installed) {
    await keepLastBuild(services, target);
  }

  const published = await add(services, target, candidate);

  await removeOld(services, target).catch((error: unknown) =>
    services.log.warn({ err: error }, 'Old releases could not be removed'),
  );
  return published;
}

export async function rollBack(services: Services, name: RemoteName): Promise<ReleaseChange> {
  const target = await targetOf(services, name);

  return change(services, target, async (trx) => {
    const [live] = await stackOf(trx, target);
    if (!live) {
      throw new HttpProblem(
        409,
        `${name} has no release to take back: its installed build is live.`,
      );
    }

    await trx
      .updateTable('releases')
      .set({ is_rolled_back: true })
      .where('release_id', '=', live.release_id)
      .execute();
  });
}
