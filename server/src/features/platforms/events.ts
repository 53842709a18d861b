import type { PlatformEventRecord } from '@tern/shared/contract';
import { toIsoTime, type CollectionStatus, type PlatformEvent } from '@tern/shared/domain';
import { sql, type Selectable } from 'kysely';
import type { Db, Tables } from '../../infra/database';
import type { Writer } from './writer';

export interface NewEvent {
  event: PlatformEvent;
  /** By default `active` when activated, `testing` when testing, and otherwise `inactive`. */
  collection_status?: CollectionStatus;
  /** By default now. */
  event_time?: Date;
  description?: string;
}

type EventRow = Selectable<Tables['platform_events']>;

function usualStatus(event: PlatformEvent): CollectionStatus {
  if (event === 'testing') return 'testing';
  return event === 'activated' ? 'active' : 'inactive';
}

function toRecord(row: EventRow): PlatformEventRecord {
  return {
    platform_event_id: row.platform_event_id,
    event: row.event,
    collection_status: row.collection_status,
    event_time: toIsoTime(row.event_time.getTime() / 1000),
    description: row.description,
  };
}

export async function addPlatformEvent(
  { db, notify }: Writer,
  platformId: number,
  { event, collection_status = usualStatus(event), event_time = new Date(), description }: NewEvent,
): Promise<PlatformEventRecord> {
  const row = await db
    .insertInto('platform_events')
    .values({ platform_id: platformId, event, collection_status, event_time, description })
    .returningAll()
    .executeTakeFirstOrThrow();

  await notify.publish(db, 'platforms', null);
  return toRecord(row);
}

/** Newest first. The caller has checked that the viewer may see the platform. */
export async function listPlatformEvents(
  db: Db,
  platformId: number,
): Promise<PlatformEventRecord[]> {
  const rows = await db
    .selectFrom('platform_events')
    .selectAll()
    .where('platform_id', '=', platformId)
    .orderBy('event_time', 'desc')
    .orderBy('platform_event_id', 'desc')
    .execute();

  return rows.map(toRecord);
}

/** Each platform's newest event that has come to pass, by platform id. */
export async function currentEvents(
  db: Db,
  platformIds: number[],
  now = new Date(),
): Promise<Map<number, PlatformEventRecord>> {
  const rows = await db
    .selectFrom('platform_events')
    .distinctOn('platform_id')
    .selectAll()
    .where('platform_id', '=', sql<number>`any(${platformIds})`)
    .where('event_time', '<=', now)
    .orderBy('platform_id')
    .orderBy('event_time', 'desc')
    .orderBy('platform_event_id', 'desc')
    .execute();

  return new Map(rows.map((row) => [row.platform_id, toRecord(row)]));
}

/**
 * Gives the collection status in force at a time, in epoch seconds. What is older than the
 * platform's first event is an archive, and active, unless the platform is being tested now.
 */
export async function loadCollectionStatus(
  db: Db,
  platformId: number,
): Promise<(timestamp: number) => CollectionStatus> {
  const periods = (await listPlatformEvents(db, platformId)).map((event) => ({
    from: Math.floor(Date.parse(event.event_time) / 1000),
    status: event.collection_status,
  }));
  const earliest = periods[0]?.status === 'testing' ? 'testing' : 'active';

  return (timestamp) => periods.find(({ from }) => from <= timestamp)?.status ?? earliest;
}
