import type { PlatformEventRecord } from '@tern/shared/contract';
import { HOUR_SECONDS } from '@tern/shared/domain';
import type { Db } from '../../infra/database';
import type { Viewer } from '../access';
import { lastUpdatedByDataset } from '../observations';
import {
  currentEvents,
  findPlatforms,
  withDateOnly,
  type Platform,
  type PlatformFilter,
} from '../platforms';

export interface FleetPlatform extends Platform {
  event: PlatformEventRecord | null;
  /** Epoch seconds of the newest reading that the viewer may see. */
  lastUpdated: number | null;
  /** Holds that time, if it stands for a date alone. */
  dateOnly: number[] | undefined;
  hoursSinceUpdate: number | null;
}

export function platformIdsOf(platforms: Platform[]): number[] {
  return platforms.map(({ platform_id }) => platform_id);
}

export function byPlatform<T extends { platform_id: number }>(rows: T[]): Map<number, T[]> {
  const groups = new Map<number, T[]>(rows.map((row) => [row.platform_id, []]));

  for (const row of rows) groups.get(row.platform_id)?.push(row);
  return groups;
}

function hoursSince(timestamp: number, now: Date): number {
  const hours = Math.max(0, now.getTime() / 1000 - timestamp) / HOUR_SECONDS;

  return Math.round(hours * 100) / 100;
}

/** The platforms that the viewer may see, each with its present state. */
export async function loadFleet(
  db: Db,
  viewer: Viewer,
  filter: PlatformFilter,
  now = new Date(),
): Promise<FleetPlatform[]> {
  const platforms = await findPlatforms(db, viewer, filter);
  const platformIds = platformIdsOf(platforms);
  const [events, updates] = await Promise.all([
    currentEvents(db, platformIds, now),
    lastUpdatedByDataset(db, viewer, { platformIds }),
  ]);
  const dated = await withDateOnly(
    db,
    platforms.map((platform) => [platform.platform_id, updates.get(platform.obs_dataset_id) ?? 0]),
  );

  return platforms.map((platform) => {
    const lastUpdated = updates.get(platform.obs_dataset_id) ?? null;

    return {
      ...platform,
      event: events.get(platform.platform_id) ?? null,
      lastUpdated,
      dateOnly: lastUpdated !== null && dated.has(platform.platform_id) ? [lastUpdated] : undefined,
      hoursSinceUpdate: lastUpdated === null ? null : hoursSince(lastUpdated, now),
    };
  });
}
