import { randomUUID } from 'node:crypto';
import { WORK_FOLDER } from '../../infra/backup/running';
import { databaseBytes } from '../../infra/database/upkeep';
import { diskSpace } from '../../infra/folder/room';
import { roughBytes } from '../../infra/format-bytes';
import type { Services } from '../../infra/services';
import { lacksItsFiles } from '../../infra/site';
import { lastBackup } from '../backups';
import { examine, ok, problem, warning, type Finding } from './finding';

const HOUR_MS = 3_600_000;
/** Beyond the reserve: a large import, or some days of forecasts. */
const COMFORTABLE_BYTES = 1024 ** 3;

export function checkDatabase({ db, engine }: Services): Promise<Finding> {
  const advice = 'Check that PostgreSQL is running, and TERN_DATABASE_URL.';
  const name = engine === 'embedded' ? 'The embedded database' : 'PostgreSQL';

  return examine('Database', advice, async () =>
    ok(`${name} answers, and holds ${roughBytes(await databaseBytes(db))}.`),
  );
}

export function checkFiles(services: Services): Promise<Finding> {
  const { blobs, settings } = services;
  const [store, advice] = settings.s3Url
    ? ['The bucket', 'Check the TERN_S3_* settings, and that the key may list, put and delete.']
    : ['The data folder', `Check that this user may write in ${settings.dataDir}.`];

  return examine('Files', advice, async () => {
    const key = `${WORK_FOLDER}doctor-${randomUUID()}`;

    await blobs.put(key, Buffer.from(key));
    const read = await blobs.read(key).finally(() => blobs.delete(key));
    if (String(read) !== key) return problem(`${store} lost a file that it had taken.`, advice);

    // The database's own check reports a failure to ask.
    return (await lacksItsFiles(services).catch(() => false))
      ? problem(
          `${store} does not hold this site's files.`,
          'Give every replica the same TERN_S3_URL. Move files with tern backup and tern restore.',
        )
      : ok(`${store} stores and returns files.`);
  });
}

export function checkDisk({ settings: { dataDir, minFreeBytes } }: Services): Promise<Finding> {
  const advice = 'Make room or enlarge the disk. Keep backups and logs on another.';

  return examine('Disk', advice, async () => {
    const { freeBytes, totalBytes } = await diskSpace(dataDir);
    const detail = `${roughBytes(freeBytes)} of ${roughBytes(totalBytes)} is free for ${dataDir}.`;

    if (freeBytes < minFreeBytes) return problem(`${detail} New data is being refused.`, advice);
    return freeBytes < minFreeBytes + COMFORTABLE_BYTES ? warning(detail, advice) : ok(detail);
  });
}

function roughAge(ms: number): string {
  const hours = Math.floor(ms / HOUR_MS);

  if (hours < 2) return hours < 1 ? 'under an hour' : 'an hour';
  return hours < 48 ? `${hours} hours` : `${Math.floor(hours / 24)} days`;
}

/** A site that is too young to have missed a backup gets only a warning. */
export function checkBackup({ db, settings }: Services): Promise<Finding> {
  const advice = 'Run tern backup FOLDER now, and every night from cron. See docs/backup.md.';

  return examine('Backup', 'See the database check.', async () => {
    if (settings.kind === 'demo') return ok('A demo needs none.');

    const last = await lastBackup(db);
    const site = await db.selectFrom('site').select('created_at').executeTakeFirstOrThrow();
    const ageMs = Date.now() - (last?.finished_at ?? site.created_at).getTime();
    const isOverdue = ageMs > settings.maxBackupAgeHours * HOUR_MS;
    if (!last) return (isOverdue ? problem : warning)('None has been made.', advice);

    const detail = `The last one is ${roughAge(ageMs)} old (${roughBytes(last.bytes)}).`;
    return isOverdue ? problem(detail, advice) : ok(detail);
  });
}
