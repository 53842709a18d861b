import type { BadRange, NewBadRange } from '@tern/shared/contract';
import { toIsoTime } from '@tern/shared/domain';
import type { Selectable } from 'kysely';
import type { Db } from '../../infra/database';
import type { Tables } from '../../infra/database/tables';
import { HttpProblem } from '../../infra/errors';
import type { Services } from '../../infra/services';
import type { Viewer } from '../access';
import { withReadingsLock } from '../observations';
import { listParameters } from '../parameters';
import { getPlatform } from '../platforms';
import { reflagging, reflagNewest, type Stretch } from './reflag';

type Row = Selectable<Tables['bad_ranges']>;

/** Every new reading is held against each of its platform's ranges. */
const MOST_RANGES = 1000;

function toBadRange(row: Row): BadRange {
  return {
    ...row,
    start_time: toIsoTime(row.start_time),
    end_time: row.end_time === null ? null : toIsoTime(row.end_time),
    created_at: row.created_at.toISOString(),
  };
}

function toSeconds(isoTime: string): number {
  return Math.floor(Date.parse(isoTime) / 1000);
}

function loadRows(db: Db, platformId: number): Promise<Row[]> {
  return db
    .selectFrom('bad_ranges')
    .selectAll()
    .where('platform_id', '=', platformId)
    .orderBy('start_time', 'desc')
    .orderBy('bad_range_id', 'desc')
    .execute();
}

/** Latest first, less those of parameters that the viewer may not see. */
export async function listBadRanges(
  db: Db,
  viewer: Viewer,
  platformId: number,
): Promise<BadRange[]> {
  await getPlatform(db, viewer, platformId);

  const parameters = await listParameters(db, viewer, { platformIds: [platformId] });
  const ids = new Set([null, ...parameters.map(({ parameter_id }) => parameter_id)]);

  return (await loadRows(db, platformId))
    .filter((row) => ids.has(row.parameter_id))
    .map(toBadRange);
}

/** New readings follow the change from its commit, and stored ones as they are flagged anew. */
async function change(
  services: Services,
  platformId: number,
  write: (trx: Db) => Promise<Row>,
): Promise<BadRange> {
  const { db, jobs, notify } = services;
  const stretchOf = ({ parameter_id, start_time, end_time }: Row): Stretch => ({
    platformId,
    parameterId: parameter_id,
    start: start_time,
    end: end_time,
  });

  const row = await withReadingsLock(db, platformId, async (trx) => {
    const written = await write(trx);

    await jobs.enqueue(trx, reflagging, stretchOf(written));
    await notify.publish(trx, 'platforms', null);
    return written;
  });

  await reflagNewest(services, stretchOf(row));
  return toBadRange(row);
}

export function markBad(
  services: Services,
  viewer: Viewer,
  platformId: number,
  { parameter_id = null, start_time, end_time, reason }: NewBadRange,
): Promise<BadRange> {
  return change(services, platformId, async (trx) => {
    const parameters = await listParameters(trx, viewer, { platformIds: [platformId] });

    if (parameter_id !== null && !parameters.some((one) => one.parameter_id === parameter_id)) {
      throw new HttpProblem(422, `parameter_id: this platform has no parameter ${parameter_id}`);
    }
    if ((await loadRows(trx, platformId)).length >= MOST_RANGES) {
      throw new HttpProblem(
        422,
        `A platform can have ${MOST_RANGES} bad ranges. Replace several with a longer one.`,
      );
    }

    return trx
      .insertInto('bad_ranges')
      .values({
        platform_id: platformId,
        parameter_id,
        start_time: toSeconds(start_time),
        end_time: end_time ? toSeconds(end_time) : null,
        reason,
      })
      .returningAll()
      .executeTakeFirstOrThrow();
  });
}

async function getRow(db: Db, platformId: number, id: number): Promise<Row> {
  const row = (await loadRows(db, platformId)).find(({ bad_range_id }) => bad_range_id === id);
  if (!row) throw new HttpProblem(404, `This platform has no bad range with the id ${id}.`);

  return row;
}

/** Gives an end to a range that went on. */
export async function endBadRange(
  services: Services,
  platformId: number,
  id: number,
  endTime: string,
): Promise<BadRange> {
  const end_time = toSeconds(endTime);

  // It hands back the range as it was, since all that it covered has to be flagged anew.
  const before = await change(services, platformId, async (trx) => {
    const row = await getRow(trx, platformId, id);

    if (row.end_time !== null) throw new HttpProblem(409, 'This range has an end already.');
    if (end_time < row.start_time) {
      throw new HttpProblem(422, 'end_time: must not be before the start');
    }
    await trx.updateTable('bad_ranges').set({ end_time }).where('bad_range_id', '=', id).execute();
    return row;
  });

  return { ...before, end_time: toIsoTime(end_time) };
}

export async function takeBack(services: Services, platformId: number, id: number): Promise<void> {
  await change(services, platformId, async (trx) => {
    const row = await getRow(trx, platformId, id);

    await trx.deleteFrom('bad_ranges').where('bad_range_id', '=', id).execute();
    return row;
  });
}
