import type { FastifyReply, FastifyRequest } from 'fastify';
import { sendStream, whenCallerLeaves, type Feature } from '../../infra/http';
import { downloadName } from '../exports';
import { rawQuery, rootOf } from './address';
import { findDataset, listDatasets, obsDatasetIdOf } from './datasets';
import { noResults, queryError } from './errors';
import { parseQuery } from './query/parse';
import { runQuery, type Result } from './query/run';
import { FORMATS, writeResult, type Format } from './replies/formats';
import { ALL_DATASETS_TITLE, listingResult } from './replies/listing';
import { dasText, ddsText, infoResult, type Metadata } from './replies/metadata';
import { pageOf, searchDatasets } from './search';
import { ALL_DATASETS, allDatasetsTable } from './tables/all-datasets';
import { globalAttributes } from './tables/global-attributes';
import { firstTimeOf, platformTable, variablesOf } from './tables/platform-table';
import type { Table } from './tables/table';

export const PUBLIC = { config: { access: 'public' }, schema: { hide: true } } as const;

/** The release whose replies these follow. Clients choose their requests by it. */
const VERSION = '2.23';
const DAP_TEXT = 'text/plain;charset=ISO-8859-1';

type Named = { Params: { id: string; extension: string } };

function formatOf(extension: string): Format {
  const format = FORMATS.get(extension);
  const known = [...FORMATS.keys()].map((name) => `.${name}`).join(', ');

  if (!format) throw queryError(`fileType=.${extension} isn't supported here. Use ${known}.`);
  return format;
}

function sendList(reply: FastifyReply, format: Format, result: Result): Promise<FastifyReply> {
  return sendStream(
    reply,
    { 'content-type': format.contentType },
    writeResult(format, result, false),
  );
}

/** What programs call. */
export const dataRoutes: Feature = (app, services) => {
  const { db, settings } = services;

  async function findTable(request: FastifyRequest, id: string): Promise<Table> {
    return id === ALL_DATASETS
      ? allDatasetsTable(db, await listDatasets(services), rootOf(request, settings))
      : platformTable(db, await findDataset(services, id));
  }

  async function describe(request: FastifyRequest, id: string): Promise<Metadata> {
    const root = rootOf(request, settings);

    if (id === ALL_DATASETS) {
      const globals = { cdm_data_type: 'Other', title: ALL_DATASETS_TITLE };

      return { globals, columns: allDatasetsTable(db, [], root).columns };
    }

    const dataset = await findDataset(services, id);
    const first = await firstTimeOf(db, dataset);
    const range = first === null ? undefined : [first, dataset.lastTime ?? first];
    const columns = variablesOf(dataset).map((column) =>
      column.name === 'time'
        ? { ...column, attributes: { ...column.attributes, actual_range: range } }
        : column,
    );

    return { globals: globalAttributes(dataset, first, `${root}/tabledap/${id}.html`), columns };
  }

  app.get('/version', PUBLIC, (_request, reply) =>
    reply.type('text/plain;charset=UTF-8').send(`ERDDAP_version=${VERSION}\n`),
  );

  for (const path of ['tabledap/index', 'info/index', 'search/index', 'search/advanced']) {
    app.get<Named>(`/${path}.:extension`, PUBLIC, async (request, reply) => {
      const { extension } = request.params;
      const format = formatOf(extension);
      const params = new URLSearchParams(rawQuery(request));
      const found = await searchDatasets(
        db,
        await listDatasets(services),
        params,
        Date.now() / 1000,
      );
      const withAllDatasets = !path.startsWith('search') && (params.get('page') ?? '1') === '1';
      const listing = { root: rootOf(request, settings), extension, withAllDatasets };

      return sendList(reply, format, listingResult(pageOf(found, params), listing));
    });
  }

  app.get('/griddap/index.:extension', PUBLIC, () => {
    throw noResults('This server has no gridded datasets.');
  });

  app.get<Named>('/info/:id/index.:extension', PUBLIC, async (request, reply) => {
    const { id, extension } = request.params;

    return sendList(reply, formatOf(extension), infoResult(await describe(request, id)));
  });

  app.get<Named>('/tabledap/:id.:extension', PUBLIC, async (request, reply) => {
    const { id, extension } = request.params;
    if (extension === 'das') return reply.type(DAP_TEXT).send(dasText(await describe(request, id)));

    const signal = whenCallerLeaves(reply);
    const table = await findTable(request, id);
    if (extension === 'dds') {
      return reply
        .type(DAP_TEXT)
        .send(ddsText(parseQuery(rawQuery(request), table.columns).columns));
    }

    const format = formatOf(extension);
    const context = { nowSeconds: Date.now() / 1000, maxValues: settings.maxSeriesValues, signal };
    const result = await runQuery(table, rawQuery(request), context);
    const headers = {
      'content-type': format.contentType,
      'content-disposition': downloadName(settings.kind, id, extension === 'json' ? 'json' : 'csv'),
    };

    reply.downloadOf = obsDatasetIdOf(id);
    return sendStream(reply, headers, writeResult(format, result, true));
  });
};
