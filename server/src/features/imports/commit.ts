import { sql, type UpdateObject } from 'kysely';
import type { Db, Tables } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import type { Services } from '../../infra/services';
import { OPERATOR } from '../access';
import { getPlatform } from '../platforms';
import type { ReadingThread } from './reading-thread';
import type { ImportRow } from './tables';
import { takeStep, type Run } from './take-step';
import type { Tally } from './tally';

/** Throws if another replica has given the import up for dead, so that nothing more is stored. */
async function advance(
  db: Db,
  importId: number,
  changes: UpdateObject<Tables, 'imports'>,
): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable('imports')
    .set({ ...changes, updated_at: sql`now()` })
    .where('import_id', '=', importId)
    .where('state', '=', 'running')
    .executeTakeFirstOrThrow();

  if (!numUpdatedRows) throw new HttpProblem(409, 'The import was rolled back while it ran.');
}

/** Stores a checked file, from the first step that the import has not finished. */
export async function commitFile(
  services: Services,
  thread: ReadingThread,
  row: ImportRow,
): Promise<Tally> {
  const { db } = services;
  const { import_id: importId, plan, tally } = row;
  const run: Run = {
    plan,
    tally,
    obsDatasetId: (await getPlatform(db, OPERATOR, row.platform_id)).obs_dataset_id,
    options: {
      importId,
      onBatch: (trx, { accepted, replaced }) =>
        advance(trx, importId, {
          step_accepted: sql`step_accepted + ${accepted}`,
          step_replaced: sql`step_replaced + ${replaced}`,
        }),
    },
  };

  tally.accepted += row.step_accepted;
  tally.replaced += row.step_replaced;
  tally.duplicates -= row.step_accepted + row.step_replaced;

  await thread.read(plan, tally.steps, async (batch) => {
    await takeStep(services, run, batch);
    await advance(db, importId, {
      tally: JSON.stringify(tally),
      step_accepted: 0,
      step_replaced: 0,
    });
  });
  await advance(db, importId, { state: 'done' });
  return tally;
}
