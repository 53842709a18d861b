import { isDeepStrictEqual } from 'node:util';
import { sql, type Selectable } from 'kysely';
import type { Db } from '../../../infra/database';
import type { Services } from '../../../infra/services';
import { currentEvents } from '../../platforms';
import { USER_IS_INSIDER } from '../audience';
import { withAlertsLock } from '../evaluation/lock';
import { loadSensors } from '../evaluation/sensors';
import { raiseEvents, type NewEvent, type Writer } from '../events/raise';
import { checkHealth, type Deployed, type Trouble } from '../rules/health';
import type { HealthTable } from '../tables';

const WATCHES_AT_ONCE = 25;

interface Watch extends Selectable<HealthTable> {
  position: Deployed['position'];
  platform_created_at: Date;
}

/** Those of people who have left the group lie dormant. */
async function watchesAfter(trx: Db, id: number): Promise<Watch[]> {
  const { rows } = await sql<Watch>`
    select health_alerts.*, platforms.created_at as platform_created_at, (
      select to_json(newest) from (
        select time, latitude, longitude from buoy_fixes where platform_id = platforms.platform_id
        union all (
          select time, latitude, longitude from track_points
          where platform_id = platforms.platform_id order by time desc limit 1)
        order by time desc limit 1
      ) as newest
    ) as position
    from health_alerts join users using (user_id) join platforms using (platform_id)
    where health_alert_id > ${id} and ${USER_IS_INSIDER}
    order by health_alert_id limit ${WATCHES_AT_ONCE}
  `.execute(trx);

  return rows;
}

function toEvent({ user_id, platform_id, time_zone, language }: Watch, news: Trouble): NewEvent {
  return {
    user_id,
    platform_id,
    obs_alert_id: null,
    alert_name: null,
    parameter_id: news.parameterId ?? null,
    min_threshold: news.minThreshold ?? null,
    max_threshold: null,
    time_zone,
    language,
    news,
  };
}

/** Returns the id to go on from, if there may be more. */
async function watchSome(writer: Writer, afterId: number, now: Date): Promise<number | undefined> {
  const { db: trx } = writer;
  const watches = await watchesAfter(trx, afterId);
  if (watches.length === 0) return undefined;

  const platformIds = watches.map((watch) => watch.platform_id);
  const events = await currentEvents(trx, platformIds, now);
  const sensors = await loadSensors(trx, 'platform_id', platformIds);

  function deployed({ platform_id, platform_created_at, position }: Watch): Deployed | undefined {
    const current = events.get(platform_id);
    const isActive = current?.event === 'activated' && current.collection_status === 'active';
    if (current && !isActive) return undefined;

    const own = sensors.filter(({ platformId }) => platformId === platform_id);
    const since = current
      ? Math.floor(Date.parse(current.event_time) / 1000)
      : Math.min(
          platform_created_at.getTime() / 1000,
          ...own.flatMap(({ latest }) => latest?.time ?? []),
        );

    return { since, sensors: own, position };
  }

  for (const watch of watches) {
    const seconds = now.getTime() / 1000;
    const { troubles, told } = checkHealth(watch.checks, deployed(watch), watch.told, seconds);
    if (isDeepStrictEqual(told, watch.told)) continue;

    await trx
      .updateTable('health_alerts')
      .set({ told: JSON.stringify(told) })
      .where('health_alert_id', '=', watch.health_alert_id)
      .execute();
    await raiseEvents(
      writer,
      troubles.map((trouble) => toEvent(watch, trouble)),
      now,
    );
  }
  return watches[WATCHES_AT_ONCE - 1]?.health_alert_id;
}

/** Tells owners who have opted in of each new trouble, once. */
export async function watchPlatforms(
  { db, notify }: Services,
  now: Date,
  signal?: AbortSignal,
): Promise<void> {
  const watchAfter = (id: number): Promise<number | undefined> =>
    withAlertsLock(db, (trx) => watchSome({ db: trx, notify }, id, now));

  for (let id: number | undefined = 0; id !== undefined; id = await watchAfter(id)) {
    signal?.throwIfAborted();
  }
}
