import type { CollectionStatus, Flag, Qualifier } from '@tern/shared/domain';
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { Db } from '../../../infra/database';
import { visibleTo, type Viewer } from '../../access';
import { PARAMETER_COLUMNS } from '../../parameters';
import { isDateOnly } from '../../platforms';

export interface LatestReading {
  obs_dataset_id: number;
  platform_id: number;
  parameter_id: number;
  standard_name: string;
  /** The parameter's, or the reading's own when profiling. */
  depth: number | null;
  profiling: boolean;
  interval_seconds: number | null;
  timestamp: number;
  date_only?: boolean;
  value: number;
  qartod: Flag;
  qualifier: Qualifier | null;
}

export interface LatestFilter {
  obsDatasetIds?: number[];
  platformIds?: number[];
  parameterIds?: number[];
  standardNames?: string[];
  /** `active` unless given. */
  collectionStatus?: CollectionStatus;
}

export function isAmong(column: string, values: unknown[] | undefined): RawBuilder<SqlBool> {
  return values ? sql`${sql.ref(column)} = any(${values})` : sql`true`;
}

function visibleLatest(viewer: Viewer, filter: LatestFilter): RawBuilder<unknown> {
  const testing = sql<SqlBool>`collection_status = 'testing'`;

  return sql`
    latest_readings join parameters using (parameter_id) join platforms using (platform_id)
    where collection_status = ${filter.collectionStatus ?? 'active'}
      and ${visibleTo(viewer, { ...PARAMETER_COLUMNS, testing })}
      and ${isAmong('obs_dataset_id', filter.obsDatasetIds)}
      and ${isAmong('platform_id', filter.platformIds)}
      and ${isAmong('parameter_id', filter.parameterIds)}
      and ${isAmong('standard_name', filter.standardNames)}`;
}

/**
 * The latest reading of each parameter that the viewer may see, of any age and flag. Every read
 * of readings starts here, so this is where they meet the visibility rule.
 */
export async function listLatest(
  db: Db,
  viewer: Viewer,
  filter: LatestFilter = {},
): Promise<LatestReading[]> {
  const { rows } = await sql<LatestReading>`
    select obs_dataset_id, platform_id, parameter_id, standard_name,
      coalesce(latest_readings.depth, parameters.depth) as depth, profiling, interval_seconds,
      time as timestamp, value, qartod, qualifier,
      ${isDateOnly('platforms.platform_id', 'latest_readings.time')} as date_only
    from ${visibleLatest(viewer, filter)}
    order by obs_dataset_id, parameter_id
  `.execute(db);

  return rows;
}

/** The epoch seconds of each dataset's newest visible reading. */
export async function lastUpdatedByDataset(
  db: Db,
  viewer: Viewer,
  filter: LatestFilter = {},
): Promise<Map<number, number>> {
  const { rows } = await sql<{ obs_dataset_id: number; time: number }>`
    select obs_dataset_id, max(time) as time from ${visibleLatest(viewer, filter)} group by 1
  `.execute(db);

  return new Map(rows.map((row) => [row.obs_dataset_id, row.time]));
}
