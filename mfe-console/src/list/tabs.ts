import type { Brand, Membership, PlatformMarker, User } from '@tern/shared/contract';
import type { Nicknames } from '@tern/shared/platform';
import { ownGroupIds } from '../platform/own-groups';
import type { ListedPlatform } from './filters';

export const FAVORITES_TAB = 'favorite-datasets';
export const MY_PLATFORMS_TAB = 'my-platforms';
const HOME_TAB = 'nest-datasets';

export interface Tab {
  /** The address's hash. */
  key: string;
  label: string;
  platforms: ListedPlatform[];
  /** A person's own lists start with no filter, so that none of their platforms is hidden. */
  isPersonal?: boolean;
}

export interface TabViewer {
  nicknames: Nicknames;
  role: User['role'] | undefined;
  memberships: readonly Membership[];
}

/** A site admin has every platform. Someone who is in no group has no such tab. */
function myPlatforms(all: ListedPlatform[], { role, memberships }: TabViewer): Tab[] {
  const groupIds = ownGroupIds(memberships);
  if (role !== 'admin' && groupIds.length === 0) return [];

  const platforms = all.filter((one) => role === 'admin' || groupIds.includes(one.organization_id));
  return [{ key: MY_PLATFORMS_TAB, label: 'My Platforms', platforms, isPersonal: true }];
}

/** A regional network's own platforms have a tab of their own, which is the `usual` unless empty. */
export function buildTabs(
  markers: readonly PlatformMarker[],
  { slug, labels, filters, switches }: Brand,
  viewer: TabViewer,
): { tabs: Tab[]; usual: Tab } {
  const { nicknames } = viewer;
  const all = markers.map((one) => ({ ...one, nickname: nicknames.get(one.obs_dataset_id) }));
  const isHome = (one: PlatformMarker): boolean =>
    filters.isNest && one.organization_id === filters.organizationId;

  const favorites = {
    key: FAVORITES_TAB,
    label: 'My Favorites',
    platforms: all.filter((one) => nicknames.has(one.obs_dataset_id)),
    isPersonal: true,
  };
  const home = { key: HOME_TAB, label: labels.homePlatforms, platforms: all.filter(isHome) };
  const others = {
    key: `${slug}-datasets`,
    label: labels.platforms,
    platforms: all.filter((one) => !isHome(one)),
  };

  return {
    tabs: [
      ...(switches.favorites ? [favorites] : []),
      ...(filters.isNest ? [home] : []),
      others,
      ...myPlatforms(all, viewer),
    ],
    usual: home.platforms.length > 0 ? home : others,
  };
}
