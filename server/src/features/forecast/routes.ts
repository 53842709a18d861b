import {
  forecastIndex,
  forecastPoint,
  forecastPointQuery,
  idPath,
  parameterForecast,
  type ForecastLake,
} from '@tern/shared/contract';
import { GREAT_LAKES } from '@tern/shared/domain';
import type { Feature } from '../../infra/http';
import { defineJob } from '../../infra/jobs';
import { extentOf } from '../../infra/raster/grid';
import type { Services } from '../../infra/services';
import { publishedArchive, type Archive } from './archive';
import { addFileRoute } from './file-route';
import { addImportRoutes } from './import/routes';
import { forecastFor } from './parameter-forecast';
import { forecastAt } from './point';
import { framesOf, isOldRun, newestIssue, type Run } from './run';

const tags = ['Forecast'];
const pruning = defineJob('prune-forecasts', { retryLimit: 0 });

function listLakes(runs: Run[], now: number): ForecastLake[] {
  return GREAT_LAKES.flatMap((lake) => {
    const frames = framesOf(runs, lake);
    const issuedAt = newestIssue(frames);
    const newest = frames.find(({ run }) => run.issuedAt === issuedAt);
    if (!newest) return [];

    return {
      lake,
      model: newest.run.model,
      extent: extentOf(newest.grid),
      issued_at: issuedAt,
      is_old: isOldRun(issuedAt, now),
      frames: frames.map(({ time, run, layers }) => ({
        time,
        run: run.id,
        issued_at: run.issuedAt,
        layers,
      })),
    };
  });
}

/** The lake models' published runs, or the given archive in the demo. */
export function forecastFeature(demoArchive: (services: Services) => Archive): Feature {
  return (api, services) => {
    const archive = (services.settings.kind === 'demo' ? demoArchive : publishedArchive)(services);
    const now = (): number => Math.floor(Date.now() / 1000);

    services.jobs.work(pruning, () => archive.prune(now()));
    services.jobs.schedule(pruning, '20 * * * *');
    api.addHook('onClose', async () => archive.close?.());

    api.get(
      '/v1/forecast',
      {
        config: { access: 'public' },
        schema: {
          tags,
          summary: 'The hours that each lake has, and the run that each is from',
          response: { 200: forecastIndex },
        },
      },
      async () => ({
        simulated: archive.simulated,
        lakes: listLakes(await archive.runs(now()), now()),
      }),
    );

    api.get(
      '/v1/forecast/point',
      {
        config: { access: 'public' },
        schema: {
          tags,
          summary: "The model's values at a position on the water, for every hour",
          querystring: forecastPointQuery,
          response: { 200: forecastPoint },
        },
      },
      ({ query }) => forecastAt(archive, query, now()),
    );

    api.get(
      '/v1/parameters/:id/forecast',
      {
        config: { access: 'public' },
        schema: {
          tags,
          summary: "The model's values for a parameter, and its error over the last 24 hours",
          params: idPath,
          response: { 200: parameterForecast },
        },
      },
      ({ params, viewer }) => forecastFor(services, archive, viewer, params.id, now()),
    );

    addFileRoute(api, archive);
    addImportRoutes(api, services);
  };
}
