import { basename } from 'node:path';
import { bathymetryImport, bathymetryImportResult } from '@tern/shared/contract';
import { z } from 'zod';
import { HttpProblem, errorMessage } from '../../infra/errors';
import type { App } from '../../infra/http';
import type { Services } from '../../infra/services';
import { Thread } from '../../infra/worker-calls';
import type { DepthFileCalls } from './depth-file.worker';
import { removeImport, saveDepths } from './store';

const tags = ['Bathymetry'];

/** Only the operator may name files on the server's disk. */
export function addImportRoutes(api: App, services: Services): void {
  const { kind, maxBathymetryCells: maxCells } = services.settings;

  api.post(
    '/v1/bathymetry/imports',
    {
      config: { access: 'operator' },
      schema: {
        tags,
        summary: 'Add a grid of depths, as tern bathymetry import does',
        body: bathymetryImport,
        response: { 200: bathymetryImportResult },
      },
    },
    async ({ body: { path, ...options } }) => {
      if (kind === 'demo') {
        throw new HttpProblem(409, 'A demo holds only simulated depths. Serve --live or --empty.');
      }

      const name = basename(path);
      const reader = new Thread<DepthFileCalls>('depth-file');
      const { grid, stride, waterCells } = await reader
        .call('read', path, { ...options, maxCells })
        .catch((error: unknown) => {
          throw new HttpProblem(422, `${name}: ${errorMessage(error)}.`);
        })
        .finally(() => reader.close());
      const { width, height } = grid.layout;

      await saveDepths(services, 'import', name, grid);
      return { name, width, height, stride, water_cells: waterCells, max_depth: grid.maxDepth };
    },
  );

  api.delete(
    '/v1/bathymetry/imports/:name',
    {
      config: { access: 'operator' },
      schema: {
        tags,
        summary: "Remove an imported grid, by its file's name",
        params: z.object({ name: z.string().regex(/^\P{Cc}+$/u, "must be a file's name") }),
        response: { 204: z.undefined().describe('Removed') },
      },
    },
    async ({ params: { name } }, reply) => {
      if (await removeImport(services, name)) return reply.status(204).send();

      throw new HttpProblem(404, `No grid named ${name} has been imported.`);
    },
  );
}
