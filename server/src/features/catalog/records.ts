import type { Dataset, DatasetSummary } from '@tern/shared/contract';
import { compareText, parseId, type DatasetKind } from '@tern/shared/domain';
import { sql, type RawBuilder } from 'kysely';
import { HttpProblem } from '../../infra/errors';
import type { Services } from '../../infra/services';
import { VISITOR, visibleTo, type Viewer } from '../access';
import { findParameterKind } from '../parameters';

/** Published datasets and platforms' records as one table, `records`, each with its group. */
export const RECORDS = sql`(
    select dataset_id::text as id, 'published' as kind, dataset_id, null::integer as platform_id,
      null::integer as obs_dataset_id, organization_id, title, waters, updated_at as changed_at
    from datasets
    union all
    select 'obs_' || obs_dataset_id, 'platform', null, platform_id, obs_dataset_id, organization_id,
      platform_name || ' (' || org_platform_id || ')',
      array_remove(array[body_of_water], null), created_at
    from platforms
  ) as records
  join organizations on organizations.organization_id = records.organization_id`;

export const DESCRIPTION = sql`coalesce(
  (select description from datasets where dataset_id = records.dataset_id),
  (select attribute_value from platform_metadata
    where platform_id = records.platform_id and attribute_name = 'summary'),
  '')`;

/** For a platform, standard names. Everyone shares the index, so hidden parameters stay out. */
export const KEYWORDS = sql`coalesce(
  (select keywords from datasets where dataset_id = records.dataset_id),
  array(select distinct standard_name from parameters
    where platform_id = records.platform_id and not hide_in_ui order by 1))`;

export const UPDATED = sql`coalesce(
  (select to_timestamp(max(time)) from parameters join latest_readings using (parameter_id)
    where platform_id = records.platform_id and not hide_in_ui and collection_status = 'active'),
  changed_at)`;

export function isVisible(viewer: Viewer): RawBuilder<unknown> {
  return visibleTo(viewer, { owner: 'records.organization_id' });
}

export function keywordsOf(kind: DatasetKind, stored: string[]): string[] {
  if (kind === 'published') return stored;

  const names = stored.map(
    (name) => findParameterKind(name)?.configuration.display_name.en ?? name,
  );
  return [...new Set(names)].sort(compareText);
}

type Terms = Pick<Dataset, 'links' | 'license' | 'citation' | 'start_date' | 'end_date'>;

export interface CatalogRecord {
  summary: DatasetSummary;
  /** Of a published dataset. */
  terms: Terms | null;
  /** Of a platform's record. */
  platform: { source: string | null; metadata: Record<string, string> | null } | null;
}

type Row = Omit<DatasetSummary, 'updated' | 'is_simulated'> &
  Omit<CatalogRecord, 'summary'> & { updated: Date };

export type Reader = Pick<Services, 'db' | 'settings'>;

/** Those that the viewer may see, in the order of the ids. */
export async function loadRecords(
  { db, settings }: Reader,
  viewer: Viewer,
  ids: readonly string[],
): Promise<CatalogRecord[]> {
  if (ids.length === 0) return [];

  const { rows } = await sql<Row>`
    select id, kind, title, records.organization_id, organizations.name as organization_name,
      obs_dataset_id, waters, ${DESCRIPTION} as description, ${KEYWORDS} as keywords,
      ${UPDATED} as updated, ${isVisible(VISITOR)} as is_public,
      (select to_json(terms) from (
        select links, license, citation, start_date, end_date from datasets
        where dataset_id = records.dataset_id) as terms) as terms,
      (select json_build_object('source', source, 'metadata', (
          select json_object_agg(attribute_name, attribute_value) from platform_metadata
          where platform_id = records.platform_id))
        from platforms where platform_id = records.platform_id) as platform
    from ${RECORDS}
    where id = any(${ids}::text[]) and ${isVisible(viewer)}
    order by array_position(${ids}::text[], id)`.execute(db);

  return rows.map(({ terms, platform, ...row }) => ({
    terms,
    platform,
    summary: {
      ...row,
      keywords: keywordsOf(row.kind, row.keywords),
      updated: row.updated.toISOString(),
      is_simulated: settings.kind === 'demo',
    },
  }));
}

/** What the viewer may not see is answered just as what does not exist. */
export async function getRecord(
  reader: Reader,
  viewer: Viewer,
  id: string,
): Promise<CatalogRecord> {
  const isId = parseId(id.replace(/^obs_/, '')) !== null;
  const [record] = await loadRecords(reader, viewer, isId ? [id] : []);
  if (!record) throw new HttpProblem(404, `There is no dataset with the id ${id}.`);

  return record;
}
