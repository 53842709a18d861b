import type { AdminSection } from './administration';

type Query = Record<string, string | number | boolean | null | undefined>;

/** A path with its query. Parameters with no value are left out. */
export function withQuery(path: string, query: Query = {}): string {
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    value === undefined || value === null ? [] : [`${name}=${encodeURIComponent(value)}`],
  );

  return pairs.length > 0 ? `${path}?${pairs.join('&')}` : path;
}

export const links = {
  map: (query?: { platform?: string; coords?: string }): string => withQuery('/map', query),
  savedView: (query: string): string => (query ? `/map?${query}` : '/map'),
  editSavedView: (query: string, id: number): string =>
    `/map?${query}${query && '&'}view=${id}&editing=1`,
  brandFile: (file: string): string => `/brand/${file}`,
  console: (): string => '/data-console',
  compare: (obsDatasetIds: readonly number[]): string =>
    `/data-console-compare?ids=${obsDatasetIds.join(',')}`,
  datasets: (query?: Query): string => withQuery('/data-console-datasets', query),
  dataset: (id: string): string => `/data-console-datasets/${id}`,
  publishDataset: (group?: number): string => withQuery('/data-console-datasets/new', { group }),
  editDataset: (id: string): string => `/data-console-datasets/${id}/edit`,
  addPlatform: (group?: number): string => withQuery('/data-console/manage/new', { group }),
  myPlatforms: (): string => '/profile/platforms',
  /** A platform's record in the catalogue, opened at its season files. */
  platformRecord: (obsDatasetId: number): string =>
    `/data-console-datasets/obs_${obsDatasetId}?tab=data`,
  groups: (): string => '/data-console/groups',
  group: (organizationId: number, tab?: 'platforms' | 'datasets' | 'members'): string =>
    withQuery(`/data-console/groups/${organizationId}`, { tab }),
  newGroup: (): string => '/data-console/groups/new',
  myGroups: (): string => '/profile/groups',
  createGroup: (): string => '/profile/groups/create',
  groupSettings: (organizationId: number, tab?: 'general' | 'members'): string =>
    `/profile/groups/${organizationId}/settings${tab ? `#${tab}` : ''}`,
  platform: (obsDatasetId: number, query?: Query): string =>
    withQuery(`/data-console/${obsDatasetId}`, query),
  parameter: (obsDatasetId: number, parameterId: number, query?: Query): string =>
    withQuery(`/data-console/${obsDatasetId}/parameter/${parameterId}`, query),
  manage: (obsDatasetId: number, tab?: string): string =>
    `/data-console/manage/${obsDatasetId}${tab ? `/${tab}` : ''}`,
  manageParameter: (obsDatasetId: number, parameterId: number): string =>
    `/data-console/manage/${obsDatasetId}/parameters/${parameterId}`,
  samplingSite: (platformId: number, obsDatasetId: number): string =>
    `/data-console/platforms/${platformId}/${obsDatasetId}`,
  sampleParameter: (
    platformId: number,
    obsDatasetId: number,
    parameterId: number,
    query?: Query,
  ): string =>
    withQuery(
      `/data-console/platforms/${platformId}/${obsDatasetId}/parameter/${parameterId}`,
      query,
    ),
  samples: (platformId: number, obsDatasetId: number): string =>
    `/data-console/platforms/${platformId}/${obsDatasetId}/historical`,
  search: (query: string): string => withQuery('/search', { query }),
  workspace: (query?: Query): string => withQuery('/workspace-beta', query),
  preferences: (): string => '/profile/preferences',
  logIn: (): string => '/login',
  profile: (): string => '/profile',
  favorites: (): string => '/profile/favorites',
  alerts: (tab?: 'settings' | 'manage' | 'history' | 'announcements'): string =>
    tab ? `/profile/alerts#${tab}` : '/profile/alerts',
  admin: (section?: AdminSection): string => (section ? `/admin/${section}` : '/admin'),
  addIceReport: (): string => '/add-ice-thickness',
  /** The map's ice layer, close up on a position if one is given. */
  iceReports: (at?: { latitude: number; longitude: number }): string =>
    `/map?ice=1${at ? `&coords=${at.longitude.toFixed(4)},${at.latitude.toFixed(4)},9` : ''}`,
  outbox: (): string => '/outbox',
  legal: (): string => '/legal',
  privacy: (): string => '/privacy',
  support: (productSlug: string): string => `/support-${productSlug}`,
};
