import type { JSONColumnType, Selectable } from 'kysely';
import type { Db, Tables } from '../../infra/database';
import type { Frame, LakeGrid, Run } from './run';

export type RunSource = 'glofs' | 'import';

declare module '../../infra/database/tables' {
  interface Tables {
    forecast_runs: {
      id: string;
      model: string;
      source: RunSource;
      issued_at: Date;
      lakes: JSONColumnType<LakeGrid[]>;
      frames: JSONColumnType<Frame[]>;
      published_at: Date | null;
      touched_at: Date;
    };
  }
}

export interface StoredRun extends Run {
  source: RunSource;
  /** Null while its files are being written or deleted. */
  publishedAt: number | null;
  touchedAt: number;
}

const toSeconds = (date: Date): number => date.getTime() / 1000;
const toDate = (seconds: number): Date => new Date(seconds * 1000);

function fromRow(row: Selectable<Tables['forecast_runs']>): StoredRun {
  const { issued_at, published_at, touched_at, ...rest } = row;

  return {
    ...rest,
    issuedAt: toSeconds(issued_at),
    publishedAt: published_at && toSeconds(published_at),
    touchedAt: toSeconds(touched_at),
  };
}

export async function loadRuns(db: Db): Promise<StoredRun[]> {
  const query = db.selectFrom('forecast_runs').selectAll().orderBy('published_at').orderBy('id');

  return (await query.execute()).map(fromRow);
}

export async function loadPublished(db: Db): Promise<StoredRun[]> {
  return (await loadRuns(db)).filter((run) => run.publishedAt !== null);
}

export async function saveRun(db: Db, run: StoredRun): Promise<void> {
  const row = {
    id: run.id,
    model: run.model,
    source: run.source,
    issued_at: toDate(run.issuedAt),
    lakes: JSON.stringify(run.lakes),
    frames: JSON.stringify(run.frames),
    published_at: run.publishedAt === null ? null : toDate(run.publishedAt),
    touched_at: toDate(run.touchedAt),
  };

  await db
    .insertInto('forecast_runs')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .execute();
}

export async function deleteRun(db: Db, id: string): Promise<void> {
  await db.deleteFrom('forecast_runs').where('id', '=', id).execute();
}
