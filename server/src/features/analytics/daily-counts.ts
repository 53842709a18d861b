import type { AnalyticsKind, AnalyticsRange, DailyCounts } from '@tern/shared/contract';
import { DAY_SECONDS, dayAt } from '@tern/shared/domain';
import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';

const YEAR_DAYS = 365;

/** Rows of `obs_dataset_id`, `day` and `count`. Favorites and alerts are their own record. */
const SOURCES: Record<AnalyticsKind, RawBuilder<unknown>> = {
  views: sql`select * from usage_counts where kind = 'views'`,
  downloads: sql`select * from usage_counts where kind = 'downloads'`,
  favorites: sql`
    select obs_dataset_id, (created_at at time zone 'UTC')::date as day, 1 as count from favorites`,
  alerts: sql`
    select obs_dataset_id, (alerts.created_at at time zone 'UTC')::date as day, 1 as count
    from alerts join parameters using (parameter_id) join platforms using (platform_id)`,
};

export async function loadDailyCounts(
  db: Db,
  kind: AnalyticsKind,
  obsDatasetId: number,
  { startDate, endDate }: AnalyticsRange,
): Promise<DailyCounts> {
  const end = endDate ?? dayAt(Date.now() / 1000, 'UTC');
  const start = startDate ?? dayAt(Date.parse(end) / 1000 - (YEAR_DAYS - 1) * DAY_SECONDS, 'UTC');
  if (start > end) throw new HttpProblem(400, `startDate: must not be after the end, ${end}`);

  const { rows } = await sql<DailyCounts['days'][number]>`
    select to_char(day, 'YYYY-MM-DD') as date, sum(count)::integer as count
    from (${SOURCES[kind]}) as counts
    where obs_dataset_id = ${obsDatasetId} and day between ${start}::date and ${end}::date
    group by day order by day
  `.execute(db);

  return { start_date: start, end_date: end, days: rows };
}
