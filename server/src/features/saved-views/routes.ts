import { idPath, savedView, savedViewFields } from '@tern/shared/contract';
import { z } from 'zod';
import type { Feature } from '../../infra/http';
import { addView, changeView, listViews, removeView } from './saved-views';

const PATH = '/v1/saved-views';
const config = { access: 'signed-in' } as const;
const tags = ['Favorites'];

const LIST = { tags, summary: 'List your saved map views', response: { 200: z.array(savedView) } };
const ADD = {
  tags,
  summary: 'Save a map view',
  body: savedViewFields,
  response: { 201: savedView },
};
const CHANGE = {
  tags,
  summary: 'Change a saved view',
  params: idPath,
  body: savedViewFields,
  response: { 200: savedView },
};
const REMOVE = {
  tags,
  summary: 'Remove a saved view',
  params: idPath,
  response: { 204: z.undefined().describe('Removed') },
};

export const savedViewsFeature: Feature = (api, { db, settings }) => {
  api.get(PATH, { config, schema: LIST }, ({ viewer }) => listViews(db, viewer));

  api.post(PATH, { config, schema: ADD }, async ({ body, viewer }, reply) =>
    reply.code(201).send(await addView(db, viewer, body, settings.maxSavedViews)),
  );

  api.put(`${PATH}/:id`, { config, schema: CHANGE }, ({ params, body, viewer }) =>
    changeView(db, viewer, params.id, body),
  );

  api.delete(`${PATH}/:id`, { config, schema: REMOVE }, async ({ params, viewer }, reply) => {
    await removeView(db, viewer, params.id);
    return reply.code(204).send();
  });
};
