import type { ArchiveFile, ArchiveRequest } from '@tern/shared/contract';
import { sql, type Generated } from 'kysely';
import { inTransaction, type Db } from '../../../infra/database';
import { HttpProblem } from '../../../infra/errors';
import type { Services } from '../../../infra/services';
import { announceWork } from '../state';
import { findStationPlatforms } from './station-platforms';

declare module '../../../infra/database/tables' {
  interface Tables {
    ndbc_archives: Omit<ArchiveFile, 'state' | 'readings'> & {
      state: Generated<ArchiveFile['state']>;
      readings: Generated<number>;
    };
  }
}

export type ArchiveKey = Pick<ArchiveFile, 'station' | 'year'>;

/** Asking again retries the files that were absent or failed. Returns how many were queued. */
export async function queueArchives(
  { db, notify }: Services,
  { stations: named, first_year, last_year = first_year }: ArchiveRequest,
  thisYear: number,
): Promise<number> {
  if (last_year < first_year)
    throw new HttpProblem(422, 'last_year: must not be before first_year');
  if (last_year >= thisYear) {
    const field = first_year >= thisYear ? 'first_year' : 'last_year';

    throw new HttpProblem(
      422,
      `${field}: must be before ${thisYear}, as only whole years are archived`,
    );
  }

  const stations = [...new Set(named ?? (await findStationPlatforms(db)).keys())];

  if (stations.length === 0) {
    throw new HttpProblem(422, 'stations: is required until the feed has found a station');
  }

  return inTransaction(db, async (trx) => {
    const { rows } = await sql`
      insert into ndbc_archives (station, year)
      select station, year
      from unnest(${stations}::text[]) station, generate_series(${first_year}::int, ${last_year}::int) year
      on conflict (station, year) do update set state = 'waiting', note = null
        where ndbc_archives.state in ('absent', 'failed')
      returning year`.execute(trx);

    await announceWork({ db: trx, notify }, 'ndbc', rows.length);
    return rows.length;
  });
}

export function listArchives(db: Db): Promise<ArchiveFile[]> {
  return db.selectFrom('ndbc_archives').selectAll().orderBy('station').orderBy('year').execute();
}

/** Newest year first. */
export function waitingArchives(db: Db): Promise<ArchiveKey[]> {
  return db
    .selectFrom('ndbc_archives')
    .select(['station', 'year'])
    .where('state', '=', 'waiting')
    .orderBy('year', 'desc')
    .orderBy('station')
    .execute();
}

export async function settleArchive(
  db: Db,
  { station, year }: ArchiveKey,
  outcome: Partial<ArchiveFile>,
): Promise<void> {
  await db
    .updateTable('ndbc_archives')
    .set(outcome)
    .where('station', '=', station)
    .where('year', '=', year)
    .execute();
}
