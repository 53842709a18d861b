import type { DatasetChange, NewDataset } from '@tern/shared/contract';
import { sql } from 'kysely';
import { inTransaction } from '../../infra/database';
import { HttpProblem, errorCode } from '../../infra/errors';
import type { Services } from '../../infra/services';
import { requireRole, type Viewer } from '../access';
import { getRecord, type Reader } from './records';

type Writer = Pick<Services, 'db' | 'notify'>;

const CHECK_VIOLATION = '23514';
const FOREIGN_KEY_VIOLATION = '23503';

function explain(error: unknown): never {
  const code = errorCode(error);

  if (code === CHECK_VIOLATION) throw new HttpProblem(422, 'end_date: is before start_date');
  if (code === FOREIGN_KEY_VIOLATION)
    throw new HttpProblem(422, 'organization_id: there is no such group');
  throw error;
}

function toColumns<Change extends DatasetChange>({
  links,
  keywords,
  waters,
  ...rest
}: Change): Omit<Change, 'links' | 'keywords' | 'waters'> & {
  links?: string;
  keywords?: string[];
  waters?: string[];
} {
  return {
    ...rest,
    links: links && JSON.stringify(links),
    keywords: keywords && [...new Set(keywords)],
    waters: waters && [...new Set(waters)],
  };
}

/** The number of a published dataset that the viewer may change. */
export async function requireEditable(reader: Reader, viewer: Viewer, id: string): Promise<number> {
  const { summary } = await getRecord(reader, viewer, id);

  requireRole(viewer, summary.organization_id, 'contributor');
  if (summary.kind === 'platform') {
    throw new HttpProblem(
      409,
      "A platform's record follows its platform and readings. Change those.",
    );
  }
  return Number(summary.id);
}

export async function createDataset(
  { db, notify }: Writer,
  dataset: NewDataset & { source_key?: string },
): Promise<number> {
  const { dataset_id: id } = await db
    .insertInto('datasets')
    .values(toColumns(dataset))
    .returning('dataset_id')
    .executeTakeFirstOrThrow()
    .catch(explain);

  await notify.publish(db, 'datasets', null);
  return id;
}

export async function changeDataset(
  { db, notify }: Writer,
  id: number,
  change: DatasetChange,
): Promise<void> {
  await db
    .updateTable('datasets')
    .set({ ...toColumns(change), updated_at: sql`now()` })
    .where('dataset_id', '=', id)
    .execute()
    .catch(explain);
  await notify.publish(db, 'datasets', null);
}

export async function deleteDataset({ db, notify, blobs }: Services, id: number): Promise<void> {
  const files = await inTransaction(db, async (trx) => {
    const removed = await trx
      .deleteFrom('dataset_files')
      .where('dataset_id', '=', id)
      .returning('blob_key')
      .execute();

    await trx.deleteFrom('datasets').where('dataset_id', '=', id).execute();
    await notify.publish(trx, 'datasets', null);
    return removed;
  });

  for (const { blob_key: key } of files) await blobs.delete(key);
}
