import type { AlertEvent, AlertEvents, AlertEventsFilter } from '@tern/shared/contract';
import { HEALTH_EVENT_KINDS } from '@tern/shared/domain';
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { Db } from '../../../infra/database';
import type { Services } from '../../../infra/services';
import { visibleTo, type Viewer } from '../../access';
import { findParameterKind, PARAMETER_COLUMNS } from '../../parameters';
import { isDateOnly } from '../../platforms';
import { ownUserId } from '../../users';

type Reader = Pick<Services, 'db' | 'settings'>;
type Row = Omit<AlertEvent, 'alert_time' | 'parameter_name' | 'simulated'> & { raised_at: Date };

export function parameterName(standardName: string): string {
  return findParameterKind(standardName)?.configuration.display_name.en ?? standardName;
}

/** The viewer's events, less those about what the viewer may no longer see. */
export function ownEvents(viewer: Viewer): RawBuilder<unknown> {
  const isInsider = sql`(${viewer.isSiteAdmin}
    or platforms.organization_id = any(${[...viewer.roles.keys()]}::integer[]))`;

  return sql`
    alert_events as events
    join platforms on platforms.platform_id = events.platform_id
    left join parameters on parameters.parameter_id = events.parameter_id
    where events.user_id = ${ownUserId(viewer)} and case
      when kind = 'sensor_unavailable' then true
      when kind = any(${HEALTH_EVENT_KINDS}::text[]) then ${isInsider}
      else ${visibleTo(viewer, PARAMETER_COLUMNS)} end`;
}

async function readEvents(
  { db, settings }: Reader,
  viewer: Viewer,
  condition: RawBuilder<SqlBool>,
  limit: number,
): Promise<AlertEvent[]> {
  const { rows } = await sql<Row>`
    select obs_alert_event_id, obs_alert_id, alert_name, kind as alert, raised_at, acknowledged,
      obs_dataset_id, case when kind <> 'sensor_unavailable' then platform_name end as platform_name,
      events.parameter_id, standard_name as parameter_standard_name,
      name_vocabulary as parameter_name_vocabulary, depth as parameter_depth,
      value, qualifier, time as timestamp, min_threshold, max_threshold, unconfirmed, reminder,
      coalesce(${isDateOnly('events.platform_id', 'events.time')}, false) as date_only
    from ${ownEvents(viewer)} and ${condition}
    order by obs_alert_event_id desc limit ${limit}
  `.execute(db);

  return rows.map(({ raised_at, ...row }) => ({
    ...row,
    alert_time: raised_at.toISOString(),
    parameter_name: row.parameter_standard_name && parameterName(row.parameter_standard_name),
    simulated: settings.kind === 'demo',
  }));
}

async function countEvents(db: Db, viewer: Viewer, status: RawBuilder<SqlBool>): Promise<number> {
  const query = sql<{
    total: number;
  }>`select count(*) as total from ${ownEvents(viewer)} and ${status}`;

  return (await query.execute(db)).rows[0]?.total ?? 0;
}

export async function listEvents(
  reader: Reader,
  viewer: Viewer,
  { alertStatus, limit, before }: AlertEventsFilter,
): Promise<AlertEvents> {
  const status = alertStatus === 'active' ? sql<SqlBool>`not acknowledged` : sql<SqlBool>`true`;
  const page = before ? sql<SqlBool>`${status} and obs_alert_event_id < ${before}` : status;

  return {
    events: await readEvents(reader, viewer, page, limit),
    total: await countEvents(reader.db, viewer, status),
  };
}

export async function findEvent(
  reader: Reader,
  viewer: Viewer,
  id: number,
): Promise<AlertEvent | undefined> {
  return (await readEvents(reader, viewer, sql`obs_alert_event_id = ${id}`, 1))[0];
}
