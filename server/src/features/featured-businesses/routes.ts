import { businessFields, featuredBusiness, idPath } from '@tern/shared/contract';
import { z } from 'zod';
import type { App, Feature } from '../../infra/http';
import { takeRawBodies } from '../../infra/http/raw-bodies';
import { readImageUpload, toFitted } from '../../infra/images';
import {
  addBusiness,
  changeBusiness,
  listBusinesses,
  removeBusiness,
  setBusinessLogo,
} from './businesses';

const PATH = '/v1/featured-businesses';
const LOGO_PX = 240;
const config = { access: 'site-admin' } as const;
const tags = ['Featured businesses'];
const list = { tags, response: { 200: z.array(featuredBusiness) } };
const one = { tags, params: idPath, response: { 200: featuredBusiness } };

const LIST = { ...list, summary: 'List the businesses that are featured today' };
const LIST_ALL = { ...list, summary: 'List the featured businesses, past and coming ones too' };
const ADD = {
  tags,
  summary: 'Feature a business',
  body: businessFields,
  response: { 201: featuredBusiness },
};
const CHANGE = { ...one, summary: 'Replace all of a business but its logo', body: businessFields };
const REMOVE = {
  ...one,
  summary: 'Remove a featured business',
  response: { 204: z.undefined().describe('Removed') },
};
const SET_LOGO = {
  ...one,
  summary: "Set a business's logo",
  description: 'The body is a JPEG, PNG, WebP, GIF or AVIF file.',
};
const REMOVE_LOGO = { ...one, summary: "Remove a business's logo" };

export const featuredBusinessesFeature: Feature = async (api, services) => {
  const { db, settings } = services;

  api.get(PATH, { config: { access: 'public' }, schema: LIST }, () =>
    listBusinesses(db, new Date().toISOString().slice(0, 10)),
  );

  api.get(`${PATH}/all`, { config, schema: LIST_ALL }, () => listBusinesses(db));

  api.post(PATH, { config, schema: ADD }, async ({ body }, reply) =>
    reply.code(201).send(await addBusiness(services, body)),
  );

  api.put(`${PATH}/:id`, { config, schema: CHANGE }, ({ params, body }) =>
    changeBusiness(services, params.id, body),
  );

  api.delete(`${PATH}/:id`, { config, schema: REMOVE }, async ({ params }, reply) => {
    await removeBusiness(services, params.id);
    return reply.code(204).send();
  });

  api.delete(`${PATH}/:id/logo`, { config, schema: REMOVE_LOGO }, ({ params }) =>
    setBusinessLogo(services, params.id, null),
  );

  await api.register((scope: App, _options, done) => {
    takeRawBodies(scope);
    scope.put(`${PATH}/:id/logo`, { config, schema: SET_LOGO }, async ({ params, raw }) => {
      const upload = await readImageUpload(raw, settings.maxImageBytes);
      const logo = await toFitted(upload, LOGO_PX, settings.maxImagePixels);

      return setBusinessLogo(services, params.id, logo);
    });
    done();
  });
};
