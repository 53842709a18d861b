import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import type { DatasetFile } from '@tern/shared/contract';
import { compareText } from '@tern/shared/domain';
import { sql } from 'kysely';
import { inTransaction, type Db } from '../../../infra/database';
import { HttpProblem } from '../../../infra/errors';
import { formatBytes } from '../../../infra/format-bytes';
import type { Services } from '../../../infra/services';
import type { Settings } from '../../../infra/settings';

const FOLDER = 'datasets/';

/** Longer than any upload takes. */
const ORPHAN_AGE_MS = 86_400_000;

type Store = Pick<Services, 'db' | 'blobs' | 'settings'>;

export function noSuchFile(filename: string): HttpProblem {
  return new HttpProblem(404, `filename: this dataset has no file named ${filename}`);
}

function toFile(filename: string, bytes: number): DatasetFile {
  return { filename, size_bytes: bytes, size_is_estimate: false, description: null };
}

export async function listStoredFiles(db: Db, datasetId: number): Promise<DatasetFile[]> {
  const rows = await db
    .selectFrom('dataset_files')
    .selectAll()
    .where('dataset_id', '=', datasetId)
    .execute();

  return rows
    .map((row) => toFile(row.filename, row.size_bytes))
    .sort((a, b) => compareText(a.filename, b.filename));
}

async function blobKeyOf(db: Db, datasetId: number, filename: string): Promise<string | undefined> {
  const file = await db
    .selectFrom('dataset_files')
    .select('blob_key')
    .where('dataset_id', '=', datasetId)
    .where('filename', '=', filename)
    .executeTakeFirst();

  return file?.blob_key;
}

export async function openStoredFile(
  { db, blobs }: Store,
  datasetId: number,
  filename: string,
): Promise<{ body: Readable; bytes: number }> {
  const key = await blobKeyOf(db, datasetId, filename);
  const blob = key === undefined ? undefined : await blobs.get(key);
  if (!blob) throw noSuchFile(filename);

  return blob;
}

/** A check of the size that this file may have, beside the group's others. */
async function sizeCheck(
  db: Db,
  settings: Settings,
  datasetId: number,
  filename: string,
): Promise<(bytes: number) => void> {
  const { maxFileBytes, maxDatasetFiles, maxGroupDatasetBytes } = settings;
  const { rows } = await sql<{ files: number; bytes: number }>`
    select count(*) filter (where dataset_id = ${datasetId}) as files,
      coalesce(sum(size_bytes), 0)::float8 as bytes
    from dataset_files join datasets using (dataset_id)
    where organization_id = (select organization_id from datasets where dataset_id = ${datasetId})
      and (dataset_id, filename) <> (${datasetId}, ${filename})`.execute(db);
  const [others = { files: 0, bytes: 0 }] = rows;

  if (others.files >= maxDatasetFiles) {
    throw new HttpProblem(
      422,
      `A dataset holds at most ${maxDatasetFiles} files (TERN_MAX_DATASET_FILES).`,
    );
  }

  return (bytes) => {
    if (bytes > maxFileBytes) {
      throw new HttpProblem(
        413,
        `The file is over the limit of ${formatBytes(maxFileBytes)} (TERN_MAX_FILE_BYTES).`,
      );
    }
    if (others.bytes + bytes > maxGroupDatasetBytes) {
      throw new HttpProblem(
        413,
        `The group's files would be over the limit of ${formatBytes(maxGroupDatasetBytes)} (TERN_MAX_GROUP_DATASET_BYTES).`,
      );
    }
  };
}

/** Also locks the dataset's row, so that changes to its files take turns. */
async function touch(db: Db, datasetId: number): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable('datasets')
    .set({ updated_at: sql`now()` })
    .where('dataset_id', '=', datasetId)
    .executeTakeFirstOrThrow();

  if (Number(numUpdatedRows) === 0) throw new HttpProblem(404, 'The dataset has been deleted.');
}

/** Adds a file, or replaces the one of that name. If it fails, the earlier one stays. */
export async function storeFile(
  { db, blobs, settings }: Store,
  datasetId: number,
  filename: string,
  content: AsyncIterable<Buffer> | Iterable<Buffer>,
): Promise<DatasetFile> {
  const checkSize = await sizeCheck(db, settings, datasetId, filename);
  const key = `${FOLDER}${Date.now()}-${randomUUID()}`;
  let bytes = 0;

  async function* counted(): AsyncGenerator<Buffer> {
    for await (const chunk of content) {
      bytes += chunk.length;
      checkSize(bytes);
      yield chunk;
    }
    if (bytes === 0) throw new HttpProblem(422, 'The file is empty. Send it as the body.');
  }

  await blobs.put(key, Readable.from(counted()));

  const replaced = await inTransaction(db, async (trx) => {
    await touch(trx, datasetId);

    // Other uploads may have finished meanwhile.
    (await sizeCheck(trx, settings, datasetId, filename))(bytes);

    const earlier = await blobKeyOf(trx, datasetId, filename);
    const stored = { blob_key: key, size_bytes: bytes };

    await trx
      .insertInto('dataset_files')
      .values({ dataset_id: datasetId, filename, ...stored })
      .onConflict((conflict) => conflict.columns(['dataset_id', 'filename']).doUpdateSet(stored))
      .execute();
    return earlier;
  }).catch(async (error: unknown) => {
    await blobs.delete(key);
    throw error;
  });

  if (replaced) await blobs.delete(replaced);
  return toFile(filename, bytes);
}

export async function deleteStoredFile(
  { db, blobs }: Store,
  datasetId: number,
  filename: string,
): Promise<void> {
  const key = await inTransaction(db, async (trx) => {
    await touch(trx, datasetId);

    const found = await blobKeyOf(trx, datasetId, filename);
    if (found === undefined) throw noSuchFile(filename);

    await trx.deleteFrom('dataset_files').where('blob_key', '=', found).execute();
    return found;
  });

  await blobs.delete(key);
}

/** Removes what a crash, or the deletion of a whole group, left in the blob store. */
export async function deleteOrphans({ db, blobs }: Store, nowMs: number): Promise<void> {
  const rows = await db.selectFrom('dataset_files').select('blob_key').execute();
  const kept = new Set(rows.map(({ blob_key }) => blob_key));

  for (const key of await blobs.list(FOLDER)) {
    const storedAtMs = Number.parseInt(key.slice(FOLDER.length), 10);

    if (!kept.has(key) && storedAtMs < nowMs - ORPHAN_AGE_MS) await blobs.delete(key);
  }
}
