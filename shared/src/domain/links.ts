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
  /** A platform's record in the catalogue, opened at its season files. */
  platformRecord: (obsDatasetId: number): string =>
    `/data-console-datasets/obs_${obsDatasetId}?tab=data`,
  groups: (): string => '/data-console/groups',
  group: (organizationId: number): string => `/data-console/groups/${organizationId}`,
  platform: (obsDatasetId: number, query?: Query): string =>
    withQuery(`/data-console/${obsDatasetId}`, query),
  parameter: (obsDatasetId: number, parameterId: number, query?: Query): string =>
    withQuery(`/data-console/${obsDatasetId}/parameter/${parameterId}`, query),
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
  admin: (): string => '/admin',
  outbox: (): string => '/outbox',
  legal: (): string => '/legal',
  privacy: (): string => '/privacy',
  support: (productSlug: string): string => `/support-${productSlug}`,
};
