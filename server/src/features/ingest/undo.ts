import { sql } from 'kysely';
import { OPERATOR } from '../access';
import {
  newestPosition,
  trackOrigin,
  undoBatch,
  undoTrackBatch,
  withReadingsLock,
  type UndoCounts,
} from '../observations';
import { getDataset, updatePlatform, type Platform } from '../platforms';
import { followUp, type Writer } from './commit';

/** One that its owner has hidden or written about, or that has alerts, stays, ready for the corrected file. */
async function dropEmptyParameters({ db: trx, notify }: Writer, ids: number[]): Promise<void> {
  const { numAffectedRows } = await sql`
    delete from parameters as p
    where parameter_id = any(${[...new Set(ids)]}::integer[]) and not hide_in_ui
      and not exists (select from latest_readings where parameter_id = p.parameter_id)
      and not exists (select from import_journal where parameter_id = p.parameter_id)
      and not exists (select from parameter_messages where parameter_id = p.parameter_id)
      and not exists (select from bad_ranges where parameter_id = p.parameter_id)
      and not exists (select from alerts where parameter_id = p.parameter_id)
  `.execute(trx);

  if (numAffectedRows) await notify.publish(trx, 'platforms', null);
}

/** Each step is one transaction, and says whether there was anything left to do. */
type Step = (writer: Writer, platform: Platform, importId: number) => Promise<boolean>;

const undoPositions: Step = async (writer, { platform_id }, importId) => {
  const { db: trx } = writer;
  const before = await newestPosition(trx, platform_id);
  if (!(await undoTrackBatch(trx, platform_id, importId))) return false;

  const after = (await newestPosition(trx, platform_id)) ?? (await trackOrigin(trx, platform_id));

  if (before && after) await updatePlatform(writer, platform_id, after);
  return true;
};

/**
 * Takes an import's readings and positions out, and puts back what they replaced. Whatever has
 * replaced them since is left alone. If it is stopped, another call goes on from there.
 */
export async function undoImport(
  { db, notify }: Writer,
  obsDatasetId: number,
  importId: number,
  signal?: AbortSignal,
): Promise<UndoCounts> {
  const platform = await getDataset(db, OPERATOR, obsDatasetId);
  const total = { removed: 0, restored: 0 };

  const undoReadings: Step = async (writer) => {
    const { days, counts, changes } = await undoBatch(
      writer.db,
      platform.platform_id,
      importId,
      Date.now() / 1000,
    );
    const touched = [...days, ...(await followUp(writer, platform, changes))];

    await dropEmptyParameters(
      writer,
      touched.map(({ parameterId }) => parameterId),
    );
    total.removed += counts.removed;
    total.restored += counts.restored;
    return days.length > 0;
  };

  for (const step of [undoReadings, undoPositions]) {
    const run = (trx: Writer['db']): Promise<boolean> =>
      step({ db: trx, notify }, platform, importId);

    do signal?.throwIfAborted();
    while (await withReadingsLock(db, platform.platform_id, run));
  }
  return total;
}
