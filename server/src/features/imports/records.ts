import type { ImportDetails, ImportRecord, ImportReport } from '@tern/shared/contract';
import { sql } from 'kysely';
import type { Db } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import type { ImportRow, Plan } from './tables';
import { countsOf, type Tally } from './tally';

const PAGE_LENGTH = 100;
const LISTED = [
  'import_id',
  'filename',
  'state',
  'created_at',
  'user_id',
  'ingest_key_id',
  'failure',
  'tally',
] as const;

export function toReport({ file, sites, options }: Plan, tally: Tally): ImportReport {
  const { format, columns, rows, notes } = file;

  return {
    ...countsOf(tally),
    rejected: tally.rejected,
    format,
    rows,
    columns,
    notes,
    sites,
    options,
  };
}

function toRecord(row: Pick<ImportRow, (typeof LISTED)[number]>): ImportRecord {
  const { import_id, filename, state, user_id, ingest_key_id, failure, tally } = row;

  return {
    import_id,
    filename,
    state,
    created_at: row.created_at.toISOString(),
    user_id,
    ingest_key_id,
    progress: state === 'done' ? 1 : tally.progress,
    failure,
    ...countsOf(tally),
  };
}

export function toDetails(row: ImportRow): ImportDetails {
  return { ...toRecord(row), ...toReport(row.plan, row.tally) };
}

export async function listImports(
  db: Db,
  platformId: number,
  before: number | undefined,
): Promise<ImportRecord[]> {
  const rows = await db
    .selectFrom('imports')
    .select(LISTED)
    .where('platform_id', '=', platformId)
    .where(before === undefined ? sql<boolean>`true` : sql<boolean>`import_id < ${before}`)
    .orderBy('import_id', 'desc')
    .limit(PAGE_LENGTH)
    .execute();

  return rows.map(toRecord);
}

export async function getImport(db: Db, platformId: number, importId: number): Promise<ImportRow> {
  const row = await db
    .selectFrom('imports')
    .selectAll()
    .where('platform_id', '=', platformId)
    .where('import_id', '=', importId)
    .executeTakeFirst();
  if (!row) throw new HttpProblem(404, `This platform has no import with the id ${importId}.`);

  return row;
}
