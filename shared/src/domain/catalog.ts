export const DATASET_SORTS = ['relevance', 'recent', 'oldest', 'name_asc', 'name_desc'] as const;
export type DatasetSort = (typeof DATASET_SORTS)[number];

/** What a group has published, or the record that every platform has. */
export const DATASET_KINDS = ['published', 'platform'] as const;
export type DatasetKind = (typeof DATASET_KINDS)[number];

export const SEARCH_KINDS = ['platform', 'location', 'data'] as const;
export type SearchKind = (typeof SEARCH_KINDS)[number];

export const SEARCH_SORTS = ['relevance', 'name_asc', 'name_desc'] as const;
export type SearchSort = (typeof SEARCH_SORTS)[number];

export type DatasetFacet = 'kind' | 'water' | 'organization';

/** What a filter such as 'published', 'lake-erie' or 'org-34' chooses by. Undefined if it is none. */
export function facetOf(filter: string): DatasetFacet | undefined {
  if (DATASET_KINDS.some((kind) => kind === filter)) return 'kind';
  if (/^org-[1-9]\d{0,8}$/.test(filter)) return 'organization';

  return /^(lake-[a-z-]{1,40}|[a-z-]{1,40}-river)$/.test(filter) ? 'water' : undefined;
}

export function organizationFilter(organizationId: number): string {
  return `org-${organizationId}`;
}
