import {
  deploymentSite,
  idParam,
  idPath,
  newPlatformEvent,
  platformEventRecord,
  platformTypeChange,
} from '@tern/shared/contract';
import type { App } from '../../infra/http';
import type { Services } from '../../infra/services';
import { getDataset, updatePlatform } from '../platforms';
import { recordEvent, relabel, relabelling, removeEvent } from './events';
import { DONE, forContributors, tags } from './route-parts';

const config = { access: { role: 'contributor', of: 'platform' } } as const;

export function addDeploymentRoutes(api: App, services: Services): void {
  services.jobs.work(relabelling, (data, signal) => relabel(services, data, signal));

  api.post(
    '/v1/platforms/:id/events',
    {
      config,
      schema: {
        tags,
        summary: 'Record a deployment event',
        description:
          'Readings from its time until the next event take its collection status. Stored ones are revised in the background.',
        params: idPath,
        body: newPlatformEvent,
        response: { 201: platformEventRecord },
      },
    },
    async ({ params, body }, reply) =>
      reply.code(201).send(await recordEvent(services, params.id, body)),
  );

  api.delete(
    '/v1/platforms/:id/events/:eventId',
    {
      config,
      schema: {
        tags,
        summary: 'Remove a deployment event',
        description: 'The readings that it covered go back to the status of the event before it.',
        params: idPath.extend({ eventId: idParam }),
        response: DONE,
      },
    },
    async ({ params }, reply) => {
      await removeEvent(services, params.id, params.eventId);
      return reply.code(204).send();
    },
  );

  api.put(
    '/v1/platforms/:id',
    {
      config,
      schema: {
        tags,
        summary: "Change a platform's type",
        params: idPath,
        body: platformTypeChange,
        response: DONE,
      },
    },
    async ({ params, body }, reply) => {
      await updatePlatform(services, params.id, body);
      return reply.code(204).send();
    },
  );

  api.post(
    '/v1/obs-datasets/:id/deployment-sites',
    {
      config: forContributors,
      schema: {
        tags,
        summary: 'Move a platform',
        description: 'Its water is named anew, by nearness.',
        params: idPath,
        body: deploymentSite,
        response: DONE,
      },
    },
    async ({ params, body, viewer }, reply) => {
      const { platform_id } = await getDataset(services.db, viewer, params.id);

      await updatePlatform(services, platform_id, body);
      return reply.code(204).send();
    },
  );
}
