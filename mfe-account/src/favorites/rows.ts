import type { Favorite, PlatformMarker } from '@tern/shared/contract';
import {
  STATUS_LABELS,
  compareText,
  platformStatus,
  waterName,
  type Clock,
  type PlatformStatus,
} from '@tern/shared/domain';
import type { RowFacts } from '../platform-rows/row-facts';

export interface Row {
  favorite: Favorite;
  platform: PlatformMarker;
  status: PlatformStatus;
  /** The nickname, or else the platform's name. */
  name: string;
}

export const COLUMNS = {
  id: { label: 'ID', text: ({ platform }: Row) => platform.org_platform_id },
  name: { label: 'Platform Name', text: ({ name }: Row) => name },
  location: { label: 'Location', text: ({ platform }: Row) => waterName(platform.body_of_water) },
  saved: { label: 'Date Saved', text: ({ favorite }: Row) => favorite.created_at },
  status: { label: 'Status', text: ({ status }: Row) => STATUS_LABELS[status] },
};
export type Column = keyof typeof COLUMNS;

export interface Sort {
  column: Column;
  direction: 'ascending' | 'descending';
}

export function buildRows(
  favorites: readonly Favorite[],
  platforms: readonly PlatformMarker[],
  clock: Clock,
): Row[] {
  return favorites.flatMap((favorite) => {
    const platform = platforms.find((one) => one.obs_dataset_id === favorite.obs_dataset_id);
    if (!platform) return [];

    const name = favorite.nickname || platform.platform_name;
    return [{ favorite, platform, name, status: platformStatus(platform, clock) }];
  });
}

export function factsOf({ platform, favorite, status }: Row): RowFacts {
  return {
    id: platform.org_platform_id,
    water: platform.body_of_water,
    isoDate: favorite.created_at,
    status,
  };
}

export function sortRows(rows: readonly Row[], { column, direction }: Sort): Row[] {
  const { text } = COLUMNS[column];
  const sign = direction === 'ascending' ? 1 : -1;

  return [...rows].sort(
    (a, b) =>
      sign * compareText(text(a), text(b)) || a.platform.obs_dataset_id - b.platform.obs_dataset_id,
  );
}
