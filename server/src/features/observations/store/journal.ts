import { sql } from 'kysely';
import type { Db } from '../../../infra/database';
import { groupBy } from '../group-by';
import type { Reading } from '../reading';
import { dayKey, leadingBatch, wholeDay, type DayPart } from './batches';
import { editDays, type Changes } from './edit';
import { inOrder } from './merge';
import { packDay, unpackDay } from './packing';
import { forgetRepeats, loadHeirs } from './repeats';

/** A day that an import wrote to, with the readings that it replaced there. */
interface Entry extends DayPart {
  importId: number;
}

type Day = Pick<DayPart, 'parameterId' | 'day'>;

export interface UndoCounts {
  removed: number;
  restored: number;
}

function dayColumns(days: readonly Day[]): ReturnType<typeof sql> {
  return sql`${days.map(({ parameterId }) => parameterId)}::integer[],
    ${days.map(({ day }) => day)}::integer[]`;
}

/** Every import's entries for these days, but for those that replaced nothing. */
async function loadReplaced(trx: Db, days: readonly Day[]): Promise<Entry[]> {
  if (days.length === 0) return [];

  const { rows } = await sql<Day & { importId: number; replaced: Buffer }>`
    select import_id as "importId", parameter_id as "parameterId", day, replaced
    from unnest(${dayColumns(days)}) as wanted (parameter_id, day)
    join import_journal using (parameter_id, day)
    where replaced is not null
  `.execute(trx);

  return rows.map(({ replaced, ...key }) => ({ ...key, readings: unpackDay(key.day, replaced) }));
}

async function saveReplaced(trx: Db, entries: readonly Entry[]): Promise<void> {
  if (entries.length === 0) return;

  await sql`
    update import_journal as journal set replaced = sent.replaced
    from unnest(
      ${dayColumns(entries)},
      ${entries.map(({ importId }) => importId)}::integer[],
      ${entries.map(({ day, readings }) => packDay(day, readings))}::bytea[]
    ) as sent (parameter_id, day, import_id, replaced)
    where (journal.parameter_id, journal.day, journal.import_id)
      = (sent.parameter_id, sent.day, sent.import_id)
  `.execute(trx);
}

function ownByDay(entries: readonly Entry[], importId: number): Map<string, Reading[]> {
  const own = entries.filter((entry) => entry.importId === importId);

  return new Map(own.map((entry) => [dayKey(entry), entry.readings]));
}

/** Notes the days that a batch wrote to and the readings that it replaced, in its transaction. */
export async function journalBatch(
  trx: Db,
  importId: number,
  replaced: readonly DayPart[],
): Promise<void> {
  if (replaced.length === 0) return;

  await sql`
    insert into import_journal (import_id, parameter_id, day)
    select ${importId}, * from unnest(${dayColumns(replaced)})
    on conflict do nothing
  `.execute(trx);

  const ofOthers = replaced
    .map((part) => ({ ...part, readings: part.readings.filter((r) => r.importId !== importId) }))
    .filter(({ readings }) => readings.length > 0);
  const earlier = ownByDay(await loadReplaced(trx, ofOthers), importId);

  await saveReplaced(
    trx,
    ofOthers.map((part) => {
      const { readings } = inOrder([...(earlier.get(dayKey(part)) ?? []), ...part.readings]);

      return { ...part, importId, readings };
    }),
  );
}

function keyOf({ time, depth }: Reading): string {
  return `${time} ${depth}`;
}

/** Oldest first, so that the latest readings have to be looked for only once, at the end. */
async function nextDays(trx: Db, platformId: number, importId: number): Promise<Day[]> {
  const { rows } = await sql<Day & { count: number | null }>`
    select parameter_id as "parameterId", day, count
    from (
      select parameter_id, day from import_journal
      where import_id = ${importId} and parameter_id = any(array(
        select parameter_id from parameters where platform_id = ${platformId}))
      order by day, parameter_id limit 500
    ) as days left join packed_days using (parameter_id, day)
    order by day, parameter_id
  `.execute(trx);

  return leadingBatch(rows);
}

/** Undoes one transaction's worth of an import, under `withReadingsLock`. No days means done. */
export async function undoBatch(
  trx: Db,
  platformId: number,
  importId: number,
  nowSeconds: number,
): Promise<{ days: Day[]; counts: UndoCounts; changes: Changes }> {
  await forgetRepeats(trx, platformId, importId);

  const days = await nextDays(trx, platformId, importId);
  const entries = await loadReplaced(trx, days);
  const own = ownByDay(entries, importId);
  const heirs = groupBy(await loadHeirs(trx, importId, days), (span) => span.parameterId);
  const inherited = new Map<string, Entry>();
  const counts = { removed: 0, restored: 0 };

  /**
   * Passes each of the import's readings to the next import that sent it, with what it replaced.
   * With none, it gives way to what it replaced. An import after `replacedBy` sent another value.
   */
  function without(
    { parameterId, day }: Day,
    readings: readonly Reading[],
    tally: UndoCounts,
    replacedBy = Infinity,
  ): Reading[] {
    const key = dayKey({ parameterId, day });
    const before = new Map(own.get(key)?.map((reading) => [keyOf(reading), reading]));
    const whole = wholeDay(day);
    const spans = heirs
      .get(parameterId)
      ?.filter(
        (span) => span.importId < replacedBy && span.start <= whole.end && span.end >= whole.start,
      );

    return readings.flatMap((reading) => {
      if (reading.importId !== importId) return reading;

      const earlier = before.get(keyOf(reading));
      const heir = spans?.find(
        ({ start, end }) => start <= reading.time && reading.time <= end,
      )?.importId;

      if (!heir) {
        tally.removed += 1;
        if (earlier) tally.restored += 1;
        return earlier ?? [];
      }

      const entry = inherited.get(`${heir} ${key}`) ?? {
        importId: heir,
        parameterId,
        day,
        readings: [],
      };

      if (earlier) entry.readings.push(earlier);
      inherited.set(`${heir} ${key}`, entry);
      return { ...reading, importId: heir };
    });
  }

  const holdsOwn = (readings: readonly Reading[]): boolean =>
    readings.some((reading) => reading.importId === importId);
  const changes = await editDays(
    trx,
    days.map((day) => ({
      parameterId: day.parameterId,
      ...wholeDay(day.day),
      apply: (stored) => (holdsOwn(stored) ? without(day, stored, counts) : stored),
    })),
    nowSeconds,
  );

  // A later import that replaced these readings must not bring them back when it is undone.
  await saveReplaced(
    trx,
    entries
      .filter(({ readings }) => holdsOwn(readings))
      .map((e) => ({ ...e, readings: without(e, e.readings, { ...counts }, e.importId) })),
  );
  for (const [heir, parts] of groupBy([...inherited.values()], (entry) => entry.importId)) {
    await journalBatch(trx, heir, parts);
  }
  await sql`
    delete from import_journal
    where import_id = ${importId} and (parameter_id, day) in (select * from unnest(${dayColumns(days)}))
  `.execute(trx);

  return { days, counts, changes };
}
