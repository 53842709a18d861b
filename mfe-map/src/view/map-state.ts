import { GREAT_LAKES, type GreatLake, type PlatformStatus } from '@tern/shared/domain';
import type { ParameterChanges } from './map-url';

export const OVERLAYS = [
  'surface_water_temperature',
  'water_current',
  'wind_current',
  'omics',
  'bathy',
] as const;
export type Overlay = (typeof OVERLAYS)[number];

const DEFAULT_OVERLAY: Overlay = 'surface_water_temperature';

/** A sampling location has no status of its own, and is chosen by its type. */
export const FILTER_STATUSES: readonly PlatformStatus[] = [
  'active',
  'recovered',
  'unavailable',
  'inactive',
  'decommissioned',
];

/** The tag groups that narrow the platforms. The fifth group, `overlay`, is a single choice. */
const FILTER_GROUPS = ['platforms', 'weather', 'org', 'water'] as const;
export type FilterGroup = (typeof FILTER_GROUPS)[number];
export type Tags = Record<FilterGroup, string[]>;

/** What the map's address says, apart from the camera and the open platform. */
export interface MapState {
  /** Null leaves it to the brand. */
  lake: GreatLake | 'all' | null;
  statuses: PlatformStatus[];
  tags: Tags;
  overlay: Overlay | null;
  showsPaths: boolean;
  favoritesOnly: boolean;
  /** The saved view that was opened, and whether it is being edited. */
  viewId: number | null;
  isEditing: boolean;
}

const NO_OVERLAY = 'none';
const TAG_KEY = /^[a-z0-9_]{1,40}$/;
const VIEW_ID = /^[1-9]\d{0,8}$/;

function wordsOf(text: string | null, separator: string): string[] {
  return (text ?? '').split(separator).map((word) => word.trim().toLowerCase());
}

/** One group's keys in `group:key-key,group:key`. */
function keysOf(tags: string | null, group: string): string[] {
  const keys = wordsOf(tags, ',')
    .filter((part) => part.startsWith(`${group}:`))
    .flatMap((part) => wordsOf(part.slice(group.length + 1), '-'));

  return [...new Set(keys.filter((key) => TAG_KEY.test(key)))];
}

function parseOverlay(keys: string[]): Overlay | null {
  const [chosen] = keys.flatMap((key) => OVERLAYS.filter((overlay) => overlay === key));

  return chosen ?? (keys.includes(NO_OVERLAY) ? null : DEFAULT_OVERLAY);
}

function parseStatuses(text: string | null): PlatformStatus[] {
  // The API's name for an active platform's event.
  const words = wordsOf(text, ',').map((word) => (word === 'activated' ? 'active' : word));

  return [...new Set(words)].flatMap((word) => FILTER_STATUSES.filter((status) => status === word));
}

function parseLake(text: string | null): MapState['lake'] {
  const name = text?.trim().toLowerCase();

  if (name === 'all') return 'all';
  return GREAT_LAKES.find((lake) => lake === name || lake === `lake-${name}`) ?? null;
}

/** Whatever is malformed is left out, and the rest stands. */
export function parseMapState(search: string): MapState {
  const query = new URLSearchParams(search);
  const keys = (group: string): string[] => keysOf(query.get('tags'), group);
  const view = query.get('view') ?? '';

  return {
    lake: parseLake(query.get('lake')),
    statuses: parseStatuses(query.get('status')),
    tags: {
      platforms: keys('platforms'),
      // An owner clears Weather, here as in the drawer.
      weather: keys('org').length > 0 ? [] : keys('weather'),
      org: keys('org'),
      water: keys('water'),
    },
    overlay: parseOverlay(keys('overlay')),
    showsPaths: query.get('paths') !== 'off',
    favoritesOnly: query.get('favorites') === '1',
    viewId: VIEW_ID.test(view) ? Number(view) : null,
    isEditing: query.get('editing') === '1',
  };
}

/** The parameters that say this state. A default needs none, and is null. */
export function formatMapState(state: MapState): ParameterChanges {
  const groups = FILTER_GROUPS.filter((group) => state.tags[group].length > 0).map(
    (group) => `${group}:${state.tags[group].join('-')}`,
  );

  if (state.overlay !== DEFAULT_OVERLAY) groups.push(`overlay:${state.overlay ?? NO_OVERLAY}`);

  return {
    lake: state.lake?.replace('lake-', '') ?? null,
    status: state.statuses.join(',') || null,
    tags: groups.join(',') || null,
    paths: state.showsPaths ? null : 'off',
    favorites: state.favoritesOnly ? '1' : null,
    view: state.viewId?.toString() ?? null,
    editing: state.isEditing ? '1' : null,
  };
}
