import { favorite, favoriteChange, idPath, newFavorite } from '@tern/shared/contract';
import { z } from 'zod';
import type { Feature } from '../../infra/http';
import { listFavorites, removeFavorite, renameFavorite, saveFavorite } from './favorites';

const PATH = '/v1/obs-dataset-favorites';
const config = { access: 'signed-in' } as const;
const tags = ['Favorites'];

export const favoritesFeature: Feature = (api, { db }) => {
  api.get(
    PATH,
    {
      config,
      schema: { tags, summary: 'List your favorites', response: { 200: z.array(favorite) } },
    },
    ({ viewer }) => listFavorites(db, viewer),
  );

  api.post(
    PATH,
    {
      config,
      schema: {
        tags,
        summary: 'Save a platform as a favorite',
        description: 'Saving it again replies with the same favorite.',
        body: newFavorite,
        response: { 201: favorite },
      },
    },
    async ({ body, viewer }, reply) =>
      reply
        .code(201)
        .send(await saveFavorite(db, viewer, body.obs_dataset_id, body.nickname ?? null)),
  );

  api.put(
    `${PATH}/:id`,
    {
      config,
      schema: {
        tags,
        summary: "Change a favorite's nickname",
        params: idPath,
        body: favoriteChange,
        response: { 200: favorite },
      },
    },
    ({ params, body, viewer }) => renameFavorite(db, viewer, params.id, body.nickname),
  );

  api.delete(
    `${PATH}/:id`,
    {
      config,
      schema: {
        tags,
        summary: 'Remove a favorite',
        params: idPath,
        response: { 204: z.undefined().describe('Removed') },
      },
    },
    async ({ params, viewer }, reply) => {
      await removeFavorite(db, viewer, params.id);
      return reply.code(204).send();
    },
  );
};
