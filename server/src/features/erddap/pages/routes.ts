import type { FastifyError, FastifyReply } from 'fastify';
import { explainFailure, whenCallerLeaves, type Feature } from '../../../infra/http';
import { openSite, readShellFiles } from '../../pages';
import { ERDDAP_PATH, rawQuery, rootOf } from '../address';
import { PUBLIC } from '../data-routes';
import { findDataset, listDatasets, type Dataset } from '../datasets';
import { runQuery } from '../query/run';
import { searchDatasets } from '../search';
import { ALL_DATASETS } from '../tables/all-datasets';
import { firstTimeOf, platformTable } from '../tables/platform-table';
import { faultOf, readChoices, selectionOf, tabledapQuery, type Choices } from './choices';
import { datasetPage } from './dataset-page';
import { errorPage, framed, LIST_PATH, type Page, type Site } from './frame';
import { listPage } from './list-page';
import { dataUrl, type Preview } from './result';
import { SCRIPT } from './script';
import { styleSheet } from './styles';

const POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'";
const PREVIEW_ROWS = 5;

/** ERDDAP's addresses for its lists of datasets. */
const LIST_PATHS = ['index', 'tabledap/index', 'info/index', 'search/index', 'search/advanced'];

type Named = { Params: { id: string } };

/** What people read. */
export const pageRoutes: Feature = (app, services) => {
  const { db, settings } = services;
  const { siteDir, brandFolder } = openSite(settings);
  const { brand } = brandFolder;

  function sendPage(reply: FastifyReply, write: (site: Site) => Page): FastifyReply {
    const root = rootOf(reply.request, settings);
    const site = { brand, root, isDemo: settings.kind === 'demo' };

    return reply
      .type('text/html; charset=utf-8')
      .header('content-security-policy', POLICY)
      .send(framed(site, write(site)));
  }

  async function loadPreview(
    dataset: Dataset,
    choices: Choices,
    signal: AbortSignal,
  ): Promise<Preview | undefined> {
    if (faultOf(choices)) return undefined;

    const query = tabledapQuery(selectionOf(dataset, choices));
    const context = { nowSeconds: Date.now() / 1000, maxValues: settings.maxSeriesValues, signal };
    const { columns, batches } = await runQuery(platformTable(db, dataset), query, context);
    const rows: Preview['rows'] = [];

    for await (const batch of batches) {
      if (rows.push(...batch.slice(0, PREVIEW_ROWS - rows.length)) === PREVIEW_ROWS) break;
    }
    return rows.length > 0 ? { columns, rows } : undefined;
  }

  app.setErrorHandler((error: FastifyError, request, reply) => {
    const { status, detail } = explainFailure(error, request);
    const page =
      status === 404
        ? errorPage('Dataset not found', 'There is no public dataset at this address.')
        : errorPage('This page could not be shown', detail);

    return sendPage(reply.code(status).header('cache-control', 'private, no-store'), () => page);
  });

  app.get('/page.css', PUBLIC, async (_request, reply) => {
    const shell = await readShellFiles(siteDir);

    return reply.type('text/css; charset=utf-8').send(styleSheet(brand, shell));
  });

  app.get('/page.js', PUBLIC, (_request, reply) =>
    reply.type('text/javascript; charset=utf-8').send(SCRIPT),
  );

  for (const path of ['/', '/tabledap', '/tabledap/', `/tabledap/${ALL_DATASETS}.html`]) {
    app.get(path, PUBLIC, (_request, reply) => reply.redirect(LIST_PATH));
  }

  for (const path of LIST_PATHS) {
    app.get(`/${path}.html`, PUBLIC, async (request, reply) => {
      const params = new URLSearchParams(rawQuery(request));
      const all = await listDatasets(services);
      const found = await searchDatasets(db, all, params, Date.now() / 1000);
      const search = params.get('searchFor') ?? '';

      return sendPage(reply, (site) => listPage(site, found, all.length, search));
    });
  }

  app.get<Named>('/info/:id/index.html', PUBLIC, ({ params }, reply) =>
    reply.redirect(`${ERDDAP_PATH}/tabledap/${encodeURIComponent(params.id)}.html`),
  );

  app.get<Named>('/tabledap/:id.html', PUBLIC, async (request, reply) => {
    const signal = whenCallerLeaves(reply);
    const params = new URLSearchParams(rawQuery(request));
    const dataset = await findDataset(services, request.params.id);
    const choices = readChoices(dataset, params);
    const preview = await loadPreview(dataset, choices, signal);

    if (params.has('download') && preview) {
      return reply.redirect(dataUrl(ERDDAP_PATH, dataset, choices));
    }

    const firstTime = await firstTimeOf(db, dataset);
    const view = { dataset, firstTime, choices, preview, nowSeconds: Date.now() / 1000 };

    return sendPage(reply, (site) => datasetPage(site, view));
  });
};
