import type { FastifyError } from 'fastify';
import { HttpProblem } from '../../infra/errors';
import {
  allowAnyOrigin,
  explainFailure,
  limitRequests,
  type App,
  type Feature,
} from '../../infra/http';
import { bearerToken } from '../access';
import { ERDDAP_PATH } from './address';
import { dataRoutes, PUBLIC } from './data-routes';
import { errorText } from './errors';
import { pageRoutes } from './pages/routes';

/** The holder of the operator token has no rate limit here either, and sees what a visitor sees. */
export function erddapFeature(isOperator: (token?: string) => boolean): Feature {
  return async (site, services) => {
    async function addRoutes(app: App): Promise<void> {
      await allowAnyOrigin(app, ['GET', 'HEAD']);
      await limitRequests(app, services.settings, (request) => isOperator(bearerToken(request)));

      app.addHook('onRequest', async (_request, reply) => {
        reply.header('cache-control', 'no-cache');
      });

      app.setErrorHandler((error: FastifyError, request, reply) => {
        const problem = explainFailure(error, request);

        return reply
          .code(problem.status)
          .type('text/plain;charset=UTF-8')
          .header('cache-control', 'private, no-store')
          .send(errorText(problem));
      });

      await dataRoutes(app, services);
      await app.register(async (pages: App) => pageRoutes(pages, services));

      app.get('/*', PUBLIC, ({ url }) => {
        throw new HttpProblem(404, `Resource not found: ${url.split('?')[0]}`);
      });
    }

    await site.register(addRoutes, { prefix: ERDDAP_PATH });
  };
}
