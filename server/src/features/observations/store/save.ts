import { sql } from 'kysely';
import type { Db } from '../../../infra/database';
import { wholeDay, type DayPart } from './batches';
import { marksOf } from './marks';
import { packDay } from './packing';

export async function saveRows(trx: Db, parts: readonly DayPart[]): Promise<void> {
  const readings = parts.flatMap((part) => part.readings);
  if (readings.length === 0) return;

  await sql`
    insert into recent_readings (parameter_id, time, depth, value, marks, import_id)
    select * from unnest(
      ${parts.flatMap((part) => part.readings.map(() => part.parameterId))}::integer[],
      ${readings.map(({ time }) => time)}::bigint[],
      ${readings.map(({ depth }) => depth)}::float8[],
      ${readings.map(({ value }) => value)}::float8[],
      ${readings.map(marksOf)}::integer[],
      ${readings.map(({ importId }) => importId)}::integer[]
    )
    on conflict (parameter_id, time, depth) do update
    set value = excluded.value, marks = excluded.marks, import_id = excluded.import_id
  `.execute(trx);
}

export async function savePacked(trx: Db, days: readonly DayPart[]): Promise<void> {
  if (days.length === 0) return;

  const packed = days.map(({ day, readings }) => packDay(day, readings));

  // One Buffer travels as it is. An array of them would travel as hex, at twice the size.
  await sql`
    insert into packed_days (parameter_id, day, count, data)
    select parameter_id, day, count, substring(
      ${Buffer.concat(packed)}::bytea
      from (sum(size) over (order by place) - size + 1)::integer for size
    )
    from unnest(
      ${days.map(({ parameterId }) => parameterId)}::integer[],
      ${days.map(({ day }) => day)}::integer[],
      ${days.map(({ readings }) => readings.length)}::integer[],
      ${packed.map((bytes) => bytes.length)}::integer[]
    ) with ordinality as days (parameter_id, day, count, size, place)
    on conflict (parameter_id, day) do update set count = excluded.count, data = excluded.data
  `.execute(trx);
}

export async function deleteRows(trx: Db, days: readonly DayPart[]): Promise<void> {
  for (const day of new Set(days.map((part) => part.day))) {
    const { start, end } = wholeDay(day);
    const ids = days.filter((part) => part.day === day).map((part) => part.parameterId);

    await sql`
      delete from recent_readings
      where parameter_id = any(${ids}::integer[]) and time between ${start} and ${end}
    `.execute(trx);
  }
}

export async function deleteReadings(trx: Db, parts: readonly DayPart[]): Promise<void> {
  const readings = parts.flatMap((part) => part.readings);
  if (readings.length === 0) return;

  await sql`
    delete from recent_readings as stored
    using unnest(
      ${parts.flatMap((part) => part.readings.map(() => part.parameterId))}::integer[],
      ${readings.map(({ time }) => time)}::bigint[],
      ${readings.map(({ depth }) => depth)}::float8[]
    ) as gone (parameter_id, time, depth)
    where stored.parameter_id = gone.parameter_id and stored.time = gone.time
      and stored.depth is not distinct from gone.depth
  `.execute(trx);
}

export async function deletePacked(trx: Db, days: readonly DayPart[]): Promise<void> {
  if (days.length === 0) return;

  await sql`
    delete from packed_days where (parameter_id, day) in (select * from unnest(
      ${days.map(({ parameterId }) => parameterId)}::integer[],
      ${days.map(({ day }) => day)}::integer[]
    ))
  `.execute(trx);
}
