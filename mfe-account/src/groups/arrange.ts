import { compareText, matchesSearch } from '@tern/shared/domain';

export const NAME_SORTS = ['name_asc', 'name_desc'] as const;
export type NameSort = (typeof NAME_SORTS)[number];

export const SORT_LABELS = {
  recent: 'Most Recent',
  oldest: 'Oldest',
  name_asc: 'Name A-Z',
  name_desc: 'Name Z-A',
};

/** The one that the address asks for, or else the first. */
export function readSort<Sort extends string>(
  query: URLSearchParams,
  sorts: readonly [Sort, ...Sort[]],
): Sort {
  return sorts.find((sort) => sort === query.get('sort')) ?? sorts[0];
}

export function sortByName<Item>(
  items: readonly Item[],
  nameOf: (item: Item) => string,
  sort: NameSort,
): Item[] {
  const sign = sort === 'name_asc' ? 1 : -1;

  return items.toSorted((a, b) => sign * compareText(nameOf(a), nameOf(b)));
}

export function arrangeGroups<Group extends { name: string }>(
  groups: readonly Group[],
  search: string,
  sort: NameSort,
): Group[] {
  const found = groups.filter(({ name }) => matchesSearch(search, [name]));

  return sortByName(found, ({ name }) => name, sort);
}
