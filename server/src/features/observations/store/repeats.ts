import { sql } from 'kysely';
import type { Db } from '../../../infra/database';
import { groupBy } from '../group-by';
import type { Reading } from '../reading';
import { wholeDay, type DayPart } from './batches';

/** A span of time in which an import sent every reading that a parameter had. */
export interface Repeat {
  importId: number;
  parameterId: number;
  start: number;
  end: number;
  /** What an import with a higher id holds there came later, and was not repeated. */
  upTo: number;
}

const FIELDS = sql`import_id as "importId", parameter_id as "parameterId",
  first_time as start, last_time as "end", up_to as "upTo"`;

/**
 * The spans of a part that hold other imports' readings, given its day as merged. With the whole
 * day in hand they reach to its ends, so that they join those of the next.
 */
export function findRepeats(
  { parameterId, day, readings: sent }: DayPart,
  merged: readonly Reading[],
  isWholeDay: boolean,
): Repeat[] {
  const importId = sent[0]?.importId;
  if (!importId) return [];

  const sentTimes = new Set(sent.map(({ time }) => time));
  const edges = isWholeDay ? wholeDay(day) : undefined;
  const found = new Set<Repeat>();
  let span: Repeat | undefined;

  merged.forEach(({ time, importId: holder }, at) => {
    if (!sentTimes.has(time)) {
      span = undefined;
      return;
    }

    const next = merged[at + 1];
    const start = at === 0 && edges ? edges.start : time;

    span ??= { importId, parameterId, start, end: time, upTo: importId };
    span.end = Math.max(time, next ? next.time - 1 : (edges?.end ?? time));
    span.upTo = Math.max(span.upTo, holder ?? 0);
    if (holder !== null && holder !== importId) found.add(span);
  });
  return [...found];
}

async function insertRepeats(trx: Db, importId: number, spans: readonly Repeat[]): Promise<void> {
  await sql`
    insert into repeated_readings as held (import_id, parameter_id, first_time, last_time, up_to)
    select ${importId}, * from unnest(
      ${spans.map(({ parameterId }) => parameterId)}::integer[],
      ${spans.map(({ start }) => start)}::bigint[],
      ${spans.map(({ end }) => end)}::bigint[],
      ${spans.map(({ upTo }) => upTo)}::integer[]
    )
    on conflict (import_id, parameter_id, first_time) do update
    set last_time = greatest(held.last_time, excluded.last_time),
      up_to = greatest(held.up_to, excluded.up_to)
  `.execute(trx);
}

/** Each parameter's spans, from the first's start to the last's end. */
function extentsOf(spans: readonly Omit<Repeat, 'importId' | 'upTo'>[]): ReturnType<typeof sql> {
  const groups = [...groupBy(spans, (span) => span.parameterId)];

  return sql`unnest(
    ${groups.map(([parameterId]) => parameterId)}::integer[],
    ${groups.map(([, own]) => Math.min(...own.map(({ start }) => start)))}::bigint[],
    ${groups.map(([, own]) => Math.max(...own.map(({ end }) => end)))}::bigint[]
  ) as extent (id, earliest, latest)`;
}

/** Records spans, and joins those with no reading between them: a cumulative file needs just one. */
export async function saveRepeats(
  trx: Db,
  importId: number,
  spans: readonly Repeat[],
): Promise<void> {
  if (spans.length === 0) return;

  const own = sql`repeated_readings where import_id = ${importId} and parameter_id = extent.id`;

  await insertRepeats(trx, importId, spans);

  const { rows } = await sql<Repeat & { joins: boolean | null }>`
    with bounds as materialized (
      select id,
        coalesce((select max(first_time) from ${own} and first_time < earliest), earliest) as low,
        coalesce((select min(first_time) from ${own} and first_time > latest), latest) as high
      from ${extentsOf(spans)}
    ), taken as (
      delete from repeated_readings using bounds
      where import_id = ${importId} and parameter_id = id and first_time between low and high
      returning repeated_readings.*
    )
    select ${FIELDS}, first_time <= gap or (gap % 86400 = 0 and first_time % 86400 = 0
      and not exists (select from packed_days where parameter_id = span.parameter_id
        and day >= (gap / 86400)::integer and day < (first_time / 86400)::integer)
      and not exists (select from recent_readings where parameter_id = span.parameter_id
        and time >= gap and time < first_time)) as joins
    from (
      select *, lag(last_time) over (partition by parameter_id order by first_time) + 1 as gap
      from taken
    ) as span
    order by parameter_id, first_time
  `.execute(trx);
  const joined: Repeat[] = [];

  for (const span of rows) {
    const last = span.joins && joined.at(-1);

    if (last) {
      last.end = Math.max(last.end, span.end);
      last.upTo = Math.max(last.upTo, span.upTo);
    } else {
      joined.push(span);
    }
  }
  await insertRepeats(trx, importId, joined);
}

/** An import that is being undone inherits nothing. */
export async function forgetRepeats(trx: Db, platformId: number, importId: number): Promise<void> {
  await sql`
    delete from repeated_readings where import_id = ${importId} and parameter_id = any(array(
      select parameter_id from parameters where platform_id = ${platformId}))
  `.execute(trx);
}

/** The spans that may inherit from an import on these days, the earliest import's first. */
export async function loadHeirs(
  trx: Db,
  importId: number,
  days: readonly Omit<DayPart, 'readings'>[],
): Promise<Repeat[]> {
  const ranges = days.map(({ parameterId, day }) => ({ parameterId, ...wholeDay(day) }));
  const { rows } = await sql<Repeat>`
    select ${FIELDS} from ${extentsOf(ranges)}
    join repeated_readings on parameter_id = id and last_time >= earliest and first_time <= latest
    where up_to >= ${importId}
    order by import_id
  `.execute(trx);

  return rows;
}
