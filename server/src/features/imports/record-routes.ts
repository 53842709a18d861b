import {
  idPath,
  importDetails,
  importListQuery,
  importPath,
  importRecord,
  undoResult,
} from '@tern/shared/contract';
import { z } from 'zod';
import type { App } from '../../infra/http';
import type { Services } from '../../infra/services';
import type { Viewer } from '../access';
import { getDataset } from '../platforms';
import type { Importer } from './importer';
import { getImport, listImports, toDetails } from './records';
import type { ImportRow } from './tables';

const PATH = '/v1/obs-datasets/:id/imports';
const config = { access: { role: 'member', of: 'obs-dataset' } } as const;
const tags = ['Imports'];

export function addRecordRoutes(api: App, { db }: Services, importer: Importer): void {
  const named = async (viewer: Viewer, path: z.infer<typeof importPath>): Promise<ImportRow> =>
    getImport(db, (await getDataset(db, viewer, path.id)).platform_id, path.importId);

  api.get(
    PATH,
    {
      config,
      schema: {
        tags,
        summary: 'List the files sent to a platform, newest first',
        params: idPath,
        querystring: importListQuery,
        response: { 200: z.array(importRecord) },
      },
    },
    async ({ params, query, viewer }) =>
      listImports(db, (await getDataset(db, viewer, params.id)).platform_id, query.before),
  );

  api.get(
    `${PATH}/:importId`,
    {
      config,
      schema: {
        tags,
        summary: "Get an import's report",
        params: importPath,
        response: { 200: importDetails },
      },
    },
    async ({ params, viewer }) => toDetails(await named(viewer, params)),
  );

  api.delete(
    `${PATH}/:importId`,
    {
      config: { access: { role: 'contributor', of: 'obs-dataset' } },
      schema: {
        tags,
        summary: 'Undo an import',
        description:
          'Removes the readings that it added, and puts back those that it replaced. Undoing it again changes nothing.',
        params: importPath,
        response: { 200: undoResult },
      },
    },
    async ({ params, viewer }) => importer.undo(await named(viewer, params)),
  );
}
