import type { PlatformMarker } from '@tern/shared/contract';
import {
  GREAT_LAKES,
  OTHER_WATERS,
  compareText,
  isGreatLake,
  matchesSearch,
  platformStatus,
  platformTypeGroup,
  waterName,
  type Clock,
  type GreatLake,
  type PlatformStatus,
  type PlatformTypeGroup,
} from '@tern/shared/domain';

const TYPES: Record<PlatformTypeGroup, string> = {
  buoy: 'Buoy',
  tower: 'Tower',
  moving: 'Moving',
  sampling_location: 'Sampling Location',
  esp_site: 'ESP Site',
};

const LAKES: Record<string, string> = {
  ...Object.fromEntries(GREAT_LAKES.map((lake) => [lake, waterName(lake).replace('Lake ', '')])),
  other: OTHER_WATERS,
};

const STATUSES = {
  activated: 'Activated',
  unavailable: 'Unavailable',
  recovered: 'Recovered',
  inactive: 'Inactive',
  decommissioned: 'Decommissioned',
};

/** Each filter's label, and the labels of its choices by their keys in the address. */
export const FILTERS = {
  type: { label: 'Type', choices: TYPES },
  lake: { label: 'Lake', choices: LAKES },
  status: { label: 'Status', choices: STATUSES },
};
export type FilterName = keyof typeof FILTERS;

export const SORTS = {
  'id-asc': 'Platform ID A-Z',
  'id-desc': 'Platform ID Z-A',
  'name-asc': 'Platform Name A-Z',
  'name-desc': 'Platform Name Z-A',
};
export type Sort = keyof typeof SORTS;

/** A filter with nothing chosen lets everything through. */
export interface ListState extends Record<FilterName, string[]> {
  search: string;
  sort: Sort;
  view: 'table' | 'tiles';
}

/** How the address says that nothing is chosen, as leaving the key out means the default. */
export const ALL = 'all';
export const NO_FILTERS = { type: ALL, lake: ALL, status: ALL };

function isSort(text: string | null): text is Sort {
  return text !== null && Object.hasOwn(SORTS, text);
}

/** A list that `startsUnfiltered` has no default filters. */
export function readListState(
  query: URLSearchParams,
  defaultLake: GreatLake | null,
  startsUnfiltered = false,
): ListState {
  const chosen = (name: FilterName, defaults: string[]): string[] => {
    const asked = query.get(name)?.split(',') ?? (startsUnfiltered ? [] : defaults);

    return Object.keys(FILTERS[name].choices).filter((key) => asked.includes(key));
  };
  const sort = query.get('sort');

  return {
    search: query.get('search') ?? '',
    sort: isSort(sort) ? sort : 'id-asc',
    view: query.get('view') === 'tiles' ? 'tiles' : 'table',
    type: chosen('type', ['buoy', 'tower']),
    lake: chosen('lake', defaultLake ? [defaultLake] : []),
    status: chosen('status', ['activated', 'unavailable']),
  };
}

/** A sampling location has no state of its own to filter by, so it counts as activated. */
function statusKey(status: PlatformStatus): keyof typeof STATUSES {
  return status === 'active' || status === 'sampling' ? 'activated' : status;
}

/** A favourite goes by its nickname, if it has one. */
export type ListedPlatform = PlatformMarker & { nickname?: string | null };

export interface Selection {
  platforms: ListedPlatform[];
  /** How many more match the search, and are kept out by the filters. */
  hiddenCount: number;
}

export function sortPlatforms(all: readonly ListedPlatform[], sort: Sort): ListedPlatform[] {
  const keyOf = (one: ListedPlatform): string =>
    sort.startsWith('id') ? one.org_platform_id : one.nickname || one.platform_name;
  const sign = sort.endsWith('asc') ? 1 : -1;

  return all.toSorted(
    (a, b) => sign * (compareText(keyOf(a), keyOf(b)) || a.obs_dataset_id - b.obs_dataset_id),
  );
}

/** Keeps the order, so that a large fleet is not sorted again for each letter that is typed. */
export function filterPlatforms(
  all: readonly ListedPlatform[],
  state: ListState,
  clock: Clock,
): Selection {
  const allows = (name: FilterName, key: string): boolean =>
    state[name].length === 0 || state[name].includes(key);

  const found = all.filter((one) =>
    matchesSearch(state.search, [one.org_platform_id, one.platform_name, one.nickname ?? null]),
  );
  const platforms = found.filter(
    (one) =>
      allows('type', platformTypeGroup(one.platform_type)) &&
      allows('lake', isGreatLake(one.body_of_water) ? one.body_of_water : 'other') &&
      allows('status', statusKey(platformStatus(one, clock))),
  );

  return { platforms, hiddenCount: found.length - platforms.length };
}
