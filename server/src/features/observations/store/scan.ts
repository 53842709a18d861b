import type { CollectionStatus } from '@tern/shared/domain';
import { sql } from 'kysely';
import type { Db } from '../../../infra/database';
import { dayOf } from '../reading';
import { wholeDay } from './batches';
import { Columns } from './columns';
import { loadColumns, type TimeRange } from './days';
import { statusIn } from './marks';

/** What one statement fetches, so that a long read leaves the database free in between. */
const VALUES_PER_STATEMENT = 100_000;

/** How much of a range is packed for one parameter. */
export interface Extent {
  parameter_id: number;
  count: number;
  first_day: number | null;
  last_day: number | null;
}

/** Counts the days that lie wholly inside the range, so it never overstates, and unpacks none. */
export async function measureExtents(
  db: Db,
  parameterIds: readonly number[],
  { start, end }: TimeRange,
): Promise<Extent[]> {
  const { rows } = await sql<Extent>`
    select * from unnest(${parameterIds}::integer[]) as wanted (parameter_id), lateral (
      select coalesce(sum(count), 0) as count, min(day) as first_day, max(day) as last_day
      from packed_days
      where parameter_id = wanted.parameter_id and day > ${dayOf(start - 1)} and day < ${dayOf(end + 1)}
    ) as extent
  `.execute(db);

  return rows;
}

function groupExtents(extents: readonly Extent[]): Extent[][] {
  const groups: Extent[][] = [];
  let count = Infinity;

  for (const extent of extents) {
    // Open days are not counted, and hold about this many.
    const expected = extent.count + 1000;

    if (count + expected > VALUES_PER_STATEMENT) {
      groups.push([]);
      count = 0;
    }
    groups.at(-1)?.push(extent);
    count += expected;
  }
  return groups;
}

/** Cuts at midnights, so that each day is read by one statement. */
function slices({ count, first_day, last_day }: Extent, range: TimeRange): TimeRange[] {
  if (first_day === null || last_day === null) return [range];

  const days = Math.ceil(((last_day - first_day + 1) * VALUES_PER_STATEMENT) / count);
  const starts = [range.start];

  for (let day = first_day + days; day <= last_day; day += days) starts.push(wholeDay(day).start);
  return starts.map((start, index) => ({ start, end: (starts[index + 1] ?? range.end + 1) - 1 }));
}

function within(columns: Columns, { start, end }: TimeRange, status: CollectionStatus): Columns {
  const { times, marks } = columns;

  return columns.filter((place) => {
    const time = times[place] ?? NaN;

    return time >= start && time <= end && statusIn(marks[place] ?? 0) === status;
  });
}

/** Yields each parameter's readings in the range, oldest first. The caller has checked visibility. */
export async function* scanReadings(
  db: Db,
  extents: readonly Extent[],
  range: TimeRange,
  status: CollectionStatus,
): AsyncGenerator<[parameterId: number, columns: Columns]> {
  for (const group of groupExtents(extents)) {
    const found = new Map(group.map(({ parameter_id }) => [parameter_id, [] as Columns[]]));

    for (const slice of group.length === 1 && group[0] ? slices(group[0], range) : [range]) {
      const ranges = [...found.keys()].map((parameterId) => ({ parameterId, ...slice }));

      for (const [id, columns] of await loadColumns(db, ranges)) {
        found.get(id)?.push(within(columns, range, status));
      }
    }
    for (const [id, parts] of found) yield [id, Columns.join(parts.splice(0))];
  }
}
