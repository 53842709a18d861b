import {
  datasetPath,
  metadataItem,
  openSearchPage,
  openSearchQuery,
  type MetadataItem,
} from '@tern/shared/contract';
import type { FastifyRequest } from 'fastify';
import type { App } from '../../../infra/http';
import type { Services } from '../../../infra/services';
import type { Settings } from '../../../infra/settings';
import { getRecord, type CatalogRecord } from '../records';
import { catalogOf } from '../search/find-records';
import { termsOf } from '../terms';
import { readEsdsl } from './esdsl';

const config = { access: 'public' } as const;
const tags = ['Catalog'];

function toItem(record: CatalogRecord, request: FastifyRequest, settings: Settings): MetadataItem {
  const { id, title, updated, kind, ...summary } = record.summary;

  return {
    id,
    title,
    updated,
    _source: {
      apiso_Title_txt: title,
      apiso_OrganizationName_txt: summary.organization_name,
      description: summary.description,
      keywords_s: summary.keywords,
      links_s: termsOf(record, request, settings).links.map(({ url }) => url),
      body_of_water_s: summary.waters,
      kind_s: kind,
      organization_id_i: summary.organization_id,
      tern_dataset_id_i: kind === 'published' ? Number(id) : null,
      obs_dataset_id_i: summary.obs_dataset_id,
      sys_modified_dt: updated,
      simulated_b: summary.is_simulated,
    },
  };
}

/** The catalogue in the shapes of an Esri Geoportal. */
export function addGeoportalRoutes(api: App, services: Services): void {
  const { settings } = services;
  const catalog = catalogOf(services);

  api.get(
    '/rest/metadata/item/:id',
    {
      config,
      schema: {
        tags,
        summary: 'Read a dataset as a metadata item',
        params: datasetPath,
        response: { 200: metadataItem },
      },
    },
    async (request) =>
      toItem(await getRecord(services, request.viewer, request.params.id), request, settings),
  );

  api.get(
    '/opensearch',
    {
      config,
      schema: {
        tags,
        summary: 'Search the metadata items',
        description:
          'esdsl takes query (bool, match_all, query_string, term, terms, exists) and sort. Anything else in it is refused.',
        querystring: openSearchQuery,
        response: { 200: openSearchPage },
      },
    },
    async (request) => {
      const { q: text, from, size, esdsl } = request.query;
      const { condition, sort } = readEsdsl(esdsl);
      const start = Math.max(1, from);
      const matches = await catalog.find(request.viewer, { text, condition, forgives: false });
      const records = await matches.page(sort, start - 1, size);
      const next = start + records.length;

      return {
        total: matches.total,
        start,
        num: records.length,
        nextStart: next <= matches.total ? next : -1,
        results: records.map((record) => toItem(record, request, settings)),
      };
    },
  );
}
