import { DAY_SECONDS } from '@tern/shared/domain';
import { sql } from 'kysely';
import type { Db } from '../../../infra/database';
import { OPERATOR } from '../../access';
import { findPlatforms } from '../../platforms';
import { dayOf } from '../reading';
import { firstOpenDay, wholeDay } from './batches';
import { loadDays } from './days';
import { deleteRows, savePacked } from './save';
import { withReadingsLock } from './write';

/** Packs the days that are over, one platform and day to a transaction. */
export async function sealDays(db: Db, nowSeconds: number, signal?: AbortSignal): Promise<void> {
  const { rows } = await sql<{ platform_id: number; day: number; ids: number[] }>`
    select platform_id, day, array_agg(parameter_id) as ids
    from parameters, lateral (
      select distinct floor(time::float8 / 86400)::integer as day
      from recent_readings
      where parameter_id = parameters.parameter_id
        and time < ${firstOpenDay(nowSeconds) * DAY_SECONDS}
    ) as days
    group by platform_id, day
  `.execute(db);

  for (const { platform_id, day, ids } of rows) {
    if (signal?.aborted) return;

    const ranges = ids.map((parameterId) => ({ parameterId, ...wholeDay(day) }));

    await withReadingsLock(db, platform_id, async (trx) => {
      const days = (await loadDays(trx, ranges)).filter(({ sealed }) => !sealed);

      await savePacked(trx, days);
      await deleteRows(trx, days);
    });
  }
}

/** Deletes the whole UTC days before a time. Latest readings stay, to show when a platform fell silent. */
export async function deleteReadingsBefore(
  { db }: { db: Db },
  obsDatasetIds: number[],
  epochSeconds: number,
): Promise<void> {
  const day = dayOf(epochSeconds);
  const midnight = day * DAY_SECONDS;

  for (const { platform_id } of await findPlatforms(db, OPERATOR, { obsDatasetIds })) {
    const isItsOwn = sql`parameter_id = any(array(
      select parameter_id from parameters where platform_id = ${platform_id}))`;

    await withReadingsLock(db, platform_id, (trx) =>
      sql`
        with packed as (delete from packed_days where ${isItsOwn} and day < ${day}),
          recent as (delete from recent_readings where ${isItsOwn} and time < ${midnight})
        delete from track_points where platform_id = ${platform_id} and time < ${midnight}
      `.execute(trx),
    );
  }
}
