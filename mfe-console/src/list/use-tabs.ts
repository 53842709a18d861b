import type { PlatformMarker } from '@tern/shared/contract';
import { useFavorites } from '@tern/shared/platform';
import { useBrand, useLocation } from '@tern/shared/runtime';
import type { ListedPlatform } from './filters';

export const FAVORITES_TAB = 'favorite-datasets';

export interface Tab {
  /** The address's hash. */
  key: string;
  label: string;
  platforms: ListedPlatform[];
}

/** A regional network's own platforms have a tab of their own, which opens unless it is empty. */
export function useTabs(markers: readonly PlatformMarker[]): { tabs: Tab[]; current: Tab } {
  const { slug, labels, filters, switches } = useBrand();
  const { hash } = useLocation();
  const nicknames = useFavorites();

  const all = markers.map((one) => ({ ...one, nickname: nicknames.get(one.obs_dataset_id) }));
  const isHome = (one: PlatformMarker): boolean =>
    filters.isNest && one.organization_id === filters.organizationId;

  const favorites = {
    key: FAVORITES_TAB,
    label: 'My Favorites',
    platforms: all.filter((one) => nicknames.has(one.obs_dataset_id)),
  };
  const home = { key: 'nest-datasets', label: labels.homePlatforms, platforms: all.filter(isHome) };
  const others = {
    key: `${slug}-datasets`,
    label: labels.platforms,
    platforms: all.filter((one) => !isHome(one)),
  };
  const tabs = [
    ...(switches.favorites ? [favorites] : []),
    ...(filters.isNest ? [home] : []),
    others,
  ];

  return {
    tabs,
    current:
      tabs.find(({ key }) => hash === `#${key}`) ?? (home.platforms.length > 0 ? home : others),
  };
}
