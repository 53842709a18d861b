import { id, idParam, idPath, newPlatformMessage } from '@tern/shared/contract';
import { z } from 'zod';
import { HttpProblem } from '../../infra/errors';
import type { App } from '../../infra/http';
import type { Services } from '../../infra/services';
import { addPlatformMessage, getDataset } from '../platforms';
import { DONE, forContributors, tags } from './route-parts';

export function addMessageRoutes(api: App, services: Services): void {
  const { db, notify } = services;

  api.post(
    '/v1/obs-datasets/:id/messages',
    {
      config: forContributors,
      schema: {
        tags,
        summary: 'Post a platform message',
        description: 'It is plain text, and replaces the last one.',
        params: idPath,
        body: newPlatformMessage,
        response: { 201: z.object({ obs_dataset_messages_id: id, message: z.string() }) },
      },
    },
    async ({ params, body: { message }, viewer }, reply) => {
      const { platform_id } = await getDataset(db, viewer, params.id);
      const messageId = await addPlatformMessage(services, platform_id, message);

      return reply.code(201).send({ obs_dataset_messages_id: messageId, message });
    },
  );

  api.delete(
    '/v1/obs-datasets/:id/messages/:messageId',
    {
      config: forContributors,
      schema: {
        tags,
        summary: 'Remove a platform message',
        params: idPath.extend({ messageId: idParam }),
        response: DONE,
      },
    },
    async ({ params, viewer }, reply) => {
      const { platform_id } = await getDataset(db, viewer, params.id);
      const { numDeletedRows } = await db
        .deleteFrom('platform_messages')
        .where('platform_id', '=', platform_id)
        .where('message_id', '=', params.messageId)
        .executeTakeFirst();
      if (!numDeletedRows) throw new HttpProblem(404, 'That message was removed or replaced.');

      await notify.publish(db, 'platforms', null);
      return reply.code(204).send();
    },
  );
}
