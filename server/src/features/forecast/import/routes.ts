import {
  forecastImport,
  forecastImportProgress,
  forecastImportResult,
  type ForecastImportProgress,
} from '@tern/shared/contract';
import { HttpProblem } from '../../../infra/errors';
import { whenCallerLeaves, type App } from '../../../infra/http';
import type { Services } from '../../../infra/services';
import { importFiles } from './import-files';

const tags = ['Forecast'];

/** Only the operator may name files on the server's disk. */
export function addImportRoutes(api: App, services: Services): void {
  let running: ForecastImportProgress | undefined;

  api.post(
    '/v1/forecast/import',
    {
      config: { access: 'operator' },
      schema: {
        tags,
        summary: "Publish a lake model's NetCDF files, as tern forecast import does",
        body: forecastImport,
        response: { 200: forecastImportResult },
      },
    },
    async ({ body: { paths, issued_at } }, reply) => {
      if (services.settings.kind === 'demo') {
        throw new HttpProblem(
          409,
          'A demo holds only simulated forecasts. Serve --live or --empty.',
        );
      }
      if (running) throw new HttpProblem(409, 'Another forecast import is running.');

      const issuedAt = issued_at ? Math.floor(Date.parse(issued_at) / 1000) : undefined;
      const progress = (running = { done: 0, total: 0 });
      const request = { paths, issuedAt, progress, signal: whenCallerLeaves(reply) };

      return importFiles(services, request).finally(() => (running = undefined));
    },
  );

  api.get(
    '/v1/forecast/import',
    {
      config: { access: 'operator' },
      schema: {
        tags,
        summary: 'How many frames the running import has stored',
        response: { 200: forecastImportProgress },
      },
    },
    () => running ?? { done: 0, total: 0 },
  );
}
