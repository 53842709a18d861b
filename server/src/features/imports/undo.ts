import type { UndoResult } from '@tern/shared/contract';
import { sql } from 'kysely';
import { inTransaction } from '../../infra/database';
import type { Services } from '../../infra/services';
import { undoImport } from '../ingest';
import { restoreSettings } from './setting-changes';
import { lockSites, removeEmptySites } from './site-platforms';
import type { ImportRow } from './tables';

/**
 * Takes back all that an import stored. With a `failure`, it is a running import's rollback. If
 * this is cut short, the import stays `undoing`, and calling it again goes on from there.
 */
export async function undo(
  services: Services,
  { import_id: importId, platform_id }: ImportRow,
  signal: AbortSignal,
  failure?: string,
): Promise<UndoResult> {
  const { db, notify } = services;
  const result = { removed: 0, restored: 0, removed_sites: 0 };

  const begun = await db
    .updateTable('imports')
    .set({ state: 'undoing', failure, updated_at: sql`now()` })
    .where('import_id', '=', importId)
    .where('state', 'in', ['undoing', failure ? 'running' : 'done'])
    .returning('import_id')
    .executeTakeFirst();
  if (!begun) return result;

  const sites = db
    .selectFrom('import_sites')
    .select('platform_id')
    .where('import_id', '=', importId);
  const platforms = await db
    .selectFrom('platforms')
    .select(['obs_dataset_id', 'organization_id'])
    .where((eb) => eb('platform_id', '=', platform_id).or('platform_id', 'in', sites))
    .execute();

  for (const { obs_dataset_id } of platforms) {
    const { removed, restored } = await undoImport(services, obs_dataset_id, importId, signal);

    signal.throwIfAborted();
    result.removed += removed;
    result.restored += restored;
  }

  return inTransaction(db, async (trx) => {
    if (platforms[0]) await lockSites(trx, platforms[0].organization_id);
    await restoreSettings(trx, platform_id, importId);
    await sql`delete from sample_details where import_id = ${importId}`.execute(trx);
    await trx
      .updateTable('imports')
      .set({ state: sql`case when failure is null then 'undone' else 'failed' end` })
      .where('import_id', '=', importId)
      .execute();

    return { ...result, removed_sites: await removeEmptySites({ db: trx, notify }, importId) };
  });
}
