import type { Trajectories } from '@tern/shared/contract';
import { DAY_SECONDS, type CollectionStatus } from '@tern/shared/domain';
import { sql } from 'kysely';
import type { Db } from '../../../infra/database';
import { visibleTo, type Viewer } from '../../access';
import { groupBy } from '../group-by';
import { isAmong } from './latest-readings';
import { cutAtEvents, type DatedEvent } from './stretches';
import type { TrackPoint } from '../store/tracks';

export interface TrajectoryFilter {
  obsDatasetIds?: number[];
  /** By default, 30 days before the platform's last position. */
  start?: number;
  end: number;
  collectionStatus: CollectionStatus;
}

const DEFAULT_SPAN_SECONDS = 30 * DAY_SECONDS;
const MAX_POINTS = 1000;

/** After a silence this long, the platform has probably been carried to its next position. */
const NEW_VOYAGE_SECONDS = 3 * DAY_SECONDS;

interface VoyagePoint extends Omit<TrackPoint, 'status'> {
  obs_dataset_id: number;
  platform_id: number;
  org_platform_id: string;
  voyage: number;
}

async function loadVoyages(
  db: Db,
  viewer: Viewer,
  filter: TrajectoryFilter,
): Promise<VoyagePoint[]> {
  const testing = sql<boolean>`${filter.collectionStatus === 'testing'}::boolean`;
  const upToEnd = sql`
    track_points where platform_id = platforms.platform_id
      and collection_status = ${filter.collectionStatus} and time <= ${filter.end}`;
  const start = filter.start ?? sql`(select max(time) from ${upToEnd}) - ${DEFAULT_SPAN_SECONDS}`;

  const { rows } = await sql<VoyagePoint>`
    select obs_dataset_id, platform_id, org_platform_id, time, points.latitude, points.longitude,
      count(*) filter (where starts) over (partition by platform_id order by time) as voyage
    from platforms, lateral (
      select time, latitude, longitude,
        coalesce(time - lag(time) over in_order > ${NEW_VOYAGE_SECONDS}, true) as starts,
        coalesce(lead(time) over in_order - time > ${NEW_VOYAGE_SECONDS}, true) as ends,
        row_number() over in_order % (count(*) over () / ${MAX_POINTS} + 1) = 0 as sampled
      from ${upToEnd} and time >= ${start}
      window in_order as (order by time)
    ) as points
    where ${visibleTo(viewer, { owner: 'platforms.organization_id', testing })}
      and ${isAmong('obs_dataset_id', filter.obsDatasetIds)} and (starts or ends or sampled)
    order by obs_dataset_id, time
  `.execute(db);

  return rows;
}

/** The events that have come to pass, oldest first, by platform id. */
async function loadEvents(db: Db, platformIds: number[]): Promise<Map<number, DatedEvent[]>> {
  const rows = await db
    .selectFrom('platform_events')
    .select(['platform_id', 'event', 'event_time'])
    .where('platform_id', '=', sql<number>`any(${platformIds})`)
    .where('event_time', '<=', new Date())
    .orderBy('event_time')
    .orderBy('platform_event_id')
    .execute();
  const events = rows.map((row) => ({ ...row, time: row.event_time.getTime() / 1000 }));

  return groupBy(events, (event) => event.platform_id);
}

export async function listTrajectories(
  db: Db,
  viewer: Viewer,
  filter: TrajectoryFilter,
): Promise<Trajectories> {
  const points = await loadVoyages(db, viewer, filter);
  const events = await loadEvents(db, [...new Set(points.map((point) => point.platform_id))]);
  const voyages = groupBy(points, (point) => `${point.platform_id} ${point.voyage}`);

  const features = [...voyages.values()].flatMap((voyage): Trajectories['features'] => {
    if (!voyage[0]) return [];

    const { obs_dataset_id, platform_id, org_platform_id } = voyage[0];

    return cutAtEvents(voyage, events.get(platform_id) ?? []).map((stretch) => ({
      type: 'Feature',
      geometry: {
        type: 'LineString',
        coordinates: stretch.points.map((point) => [point.longitude, point.latitude]),
      },
      properties: {
        obs_dataset_id,
        platform_id,
        org_platform_id,
        platform_event: stretch.event,
        timestamps: stretch.points.map((point) => point.time),
      },
    }));
  });

  return { type: 'FeatureCollection', features };
}
