import { DATASET_SORTS, facetOf, type DatasetSort } from '@tern/shared/domain';

export const SORT_LABELS: Record<DatasetSort, string> = {
  relevance: 'Best Match',
  recent: 'Most Recent',
  oldest: 'Oldest',
  name_asc: 'Name A-Z',
  name_desc: 'Name Z-A',
};

export const MOST_SEARCH_CHARACTERS = 200;

export interface CatalogState {
  /** Empty while there is too little to search by. */
  text: string;
  filters: string[];
  /** Those on offer. The first is the default. */
  sorts: DatasetSort[];
  sort: DatasetSort;
}

/** Reads `search`, `filters` and `sort`. What it does not know it leaves out. */
export function readCatalogState(query: URLSearchParams): CatalogState {
  const typed = (query.get('search') ?? '').trim().slice(0, MOST_SEARCH_CHARACTERS);
  const text = typed.length > 1 ? typed : '';
  const sorts = DATASET_SORTS.filter((sort) => text !== '' || sort !== 'relevance');

  return {
    text,
    filters: [...new Set(query.get('filters')?.split(','))].filter(facetOf),
    sorts,
    sort: sorts.find((sort) => sort === query.get('sort')) ?? (text ? 'relevance' : 'recent'),
  };
}
