import { alertName, idPath, newAlert, obsAlert } from '@tern/shared/contract';
import { z } from 'zod';
import type { Feature } from '../../../infra/http';
import { createAlert } from './create-alert';
import { listAlerts, removeAlert, renameAlert } from './own-alerts';

const PATH = '/v1/obs-alerts';
const config = { access: 'signed-in' } as const;
const tags = ['Alerts'];

const LIST = { tags, summary: 'List your alerts', response: { 200: z.array(obsAlert) } };
const CREATE = {
  tags,
  summary: 'Create an alert',
  description: 'If a current reading is already past a limit, you are told at once.',
  body: newAlert,
  response: { 201: obsAlert },
};
const RENAME = {
  tags,
  summary: 'Rename an alert',
  params: idPath,
  body: alertName,
  response: { 200: obsAlert },
};
const REMOVE = {
  tags,
  summary: 'Remove an alert',
  params: idPath,
  response: { 204: z.undefined().describe('Removed') },
};

export const thresholdRoutes: Feature = (api, services) => {
  api.get(PATH, { config, schema: LIST }, ({ viewer }) => listAlerts(services.db, viewer));

  api.post(PATH, { config, schema: CREATE }, async ({ body, viewer }, reply) =>
    reply.code(201).send(await createAlert(services, viewer, body)),
  );

  api.put(`${PATH}/:id`, { config, schema: RENAME }, ({ params, body, viewer }) =>
    renameAlert(services, viewer, params.id, body.name),
  );

  api.delete(`${PATH}/:id`, { config, schema: REMOVE }, async ({ params, viewer }, reply) => {
    await removeAlert(services, viewer, params.id);
    return reply.code(204).send();
  });
};
