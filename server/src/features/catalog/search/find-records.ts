import type { DatasetPage } from '@tern/shared/contract';
import {
  compareText,
  facetOf,
  waterName,
  type DatasetFacet,
  type DatasetSort,
} from '@tern/shared/domain';
import { sql, type RawBuilder } from 'kysely';
import type { Services } from '../../../infra/services';
import type { Viewer } from '../../access';
import { RECORDS, UPDATED, isVisible, loadRecords, type CatalogRecord } from '../records';
import { FILTERS_OF, allOf, wordQuery, type Condition } from './conditions';
import { WordIndex } from './word-index';

export interface CatalogSearch {
  text: string;
  filters?: readonly string[];
  /** More that a record must meet. */
  condition?: Condition;
  /** Whether to allow for a typo when nothing matches as typed. It does, unless told not to. */
  forgives?: boolean;
}

/** What matched, to be read a page at a time. */
export interface Matches {
  total: number;
  isApproximate: boolean;
  page(sort: DatasetSort, start: number, size: number): Promise<CatalogRecord[]>;
  facets(): Promise<DatasetPage['facets']>;
}

const FROM = sql`from ${RECORDS} join catalog_index using (id)`;
const FACETS = ['kind', 'water', 'organization'] as const;
const KIND_LABELS: Record<string, string> = {
  published: 'Published datasets',
  platform: 'Platform records',
};

/** By the day, so that pages do not reshuffle as readings arrive. */
const DAY_UPDATED = sql`floor(date_part('epoch', ${UPDATED}) / 86400)`;
const RECENT = sql`${DAY_UPDATED} desc, kind desc, case when kind = 'published' then changed_at end desc`;

function orderOf(sort: DatasetSort, words: RawBuilder<unknown> | undefined): RawBuilder<unknown> {
  return {
    relevance: words
      ? sql`ts_rank(document, ${words}) desc, kind desc, sort_name`
      : sql`${RECENT}, sort_name`,
    recent: sql`${RECENT}, sort_name`,
    oldest: sql`${DAY_UPDATED}, changed_at, sort_name`,
    name_asc: sql`sort_name`,
    name_desc: sql`sort_name desc`,
  }[sort];
}

function chosen(filters: readonly string[], except?: DatasetFacet): Condition {
  return allOf(
    FACETS.flatMap((facet) => {
      const values = filters.filter((filter) => facetOf(filter) === facet);

      return facet === except || values.length === 0
        ? []
        : [sql`${FILTERS_OF[facet]} && ${values}::text[]`];
    }),
  );
}

export class Catalog {
  private readonly index: WordIndex;

  constructor(private readonly services: Services) {
    this.index = new WordIndex(services);
  }

  async find(viewer: Viewer, search: CatalogSearch): Promise<Matches> {
    const hasText = search.text.length > 1;

    await this.index.refresh();

    const asTyped = await this.match(viewer, search, hasText ? wordQuery(search.text) : undefined);
    if (asTyped.total > 0 || !hasText || search.forgives === false) return asTyped;

    const close = await this.match(
      viewer,
      search,
      wordQuery(search.text, await this.index.words()),
    );
    return close.total > 0 ? { ...close, isApproximate: true } : asTyped;
  }

  private async match(
    viewer: Viewer,
    { filters = [], condition = sql`true` }: CatalogSearch,
    words: RawBuilder<unknown> | undefined,
  ): Promise<Matches> {
    const { db } = this.services;
    const matches = allOf([condition, words ? sql`document @@ ${words}` : sql`true`]);
    const where = sql`where ${isVisible(viewer)} and ${matches} and ${chosen(filters)}`;
    const counted = await sql<{ total: number }>`select count(*) as total ${FROM} ${where}`.execute(
      db,
    );

    // Every filter is listed, even with none left, so that the choices stay in their places.
    async function countFacet(facet: DatasetFacet): Promise<DatasetPage['facets'][DatasetFacet]> {
      const { rows } = await sql<{ value: string; owner: string; count: number }>`
        select value, min(organizations.name) as owner,
          count(*) filter (where ${matches} and ${chosen(filters, facet)}) as count
        ${FROM}, unnest(${FILTERS_OF[facet]}) as value
        where ${isVisible(viewer)} group by value`.execute(db);

      return rows
        .map(({ value, owner, count }) => ({
          filter: value,
          label: facet === 'organization' ? owner : (KIND_LABELS[value] ?? waterName(value)),
          count,
        }))
        .sort((a, b) => compareText(a.label, b.label));
    }

    return {
      total: counted.rows[0]?.total ?? 0,
      isApproximate: false,

      page: async (sort, start, size) => {
        if (size === 0) return [];

        const { rows } = await sql<{ id: string }>`
          select id ${FROM} ${where}
          order by ${orderOf(sort, words)}, id offset ${start} limit ${size}`.execute(db);

        return loadRecords(
          this.services,
          viewer,
          rows.map(({ id }) => id),
        );
      },

      facets: async () => ({
        kind: await countFacet('kind'),
        water: await countFacet('water'),
        organization: await countFacet('organization'),
      }),
    };
  }
}

const catalogs = new WeakMap<Services, Catalog>();

/** One for each app, so that the features which search share its index. */
export function catalogOf(services: Services): Catalog {
  const catalog = catalogs.get(services) ?? new Catalog(services);

  catalogs.set(services, catalog);
  return catalog;
}
