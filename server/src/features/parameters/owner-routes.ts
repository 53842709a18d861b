import {
  idParam,
  idPath,
  newParameterMessage,
  parameter,
  parameterChange,
  parameterMessage,
} from '@tern/shared/contract';
import { z } from 'zod';
import { HttpProblem } from '../../infra/errors';
import type { Feature } from '../../infra/http';
import { getParameter } from './find-parameters';
import { addParameterMessage, removeParameterMessage } from './messages';
import { setParameterHidden } from './save-parameters';

const tags = ['Parameters'];
const forContributors = { access: { role: 'contributor', of: 'parameter' } } as const;

export const ownerRoutes: Feature = (api, services) => {
  const { db } = services;

  api.put(
    '/v1/parameters/:id',
    {
      config: { access: { role: 'admin', of: 'parameter' } },
      schema: {
        tags,
        summary: 'Hide a parameter or make it public',
        description: 'Its meta readings, such as a limit of detection, go with it.',
        params: idPath,
        body: parameterChange,
        response: { 200: parameter },
      },
    },
    async ({ params: { id }, body: { hide_in_ui }, viewer }) => {
      const found = await getParameter(db, viewer, id);

      if (found.parent_parameter_id !== null) {
        throw new HttpProblem(
          422,
          `This describes the parameter ${found.parent_parameter_id}, and is hidden or shown with it.`,
        );
      }
      await setParameterHidden(services, id, hide_in_ui);
      return { ...found, hide_in_ui };
    },
  );

  api.post(
    '/v1/parameters/:id/messages',
    {
      config: forContributors,
      schema: {
        tags,
        summary: 'Post a parameter message',
        params: idPath,
        body: newParameterMessage,
        response: { 201: parameterMessage },
      },
    },
    async ({ params, body }, reply) =>
      reply.code(201).send(await addParameterMessage(services, params.id, body.message)),
  );

  api.delete(
    '/v1/parameters/:id/messages/:messageId',
    {
      config: forContributors,
      schema: {
        tags,
        summary: 'Delete a parameter message',
        params: idPath.extend({ messageId: idParam }),
        response: { 204: z.undefined().describe('Deleted') },
      },
    },
    async ({ params }, reply) => {
      await removeParameterMessage(services, params.id, params.messageId);
      return reply.code(204).send();
    },
  );
};
