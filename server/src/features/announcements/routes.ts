import {
  announcement,
  announcementChange,
  announcementFilter,
  idPath,
  newAnnouncement,
} from '@tern/shared/contract';
import { z } from 'zod';
import type { App } from '../../infra/http';
import type { Services } from '../../infra/services';
import {
  addAnnouncement,
  changeAnnouncement,
  expireAnnouncement,
  listEveryAnnouncement,
  removeAnnouncement,
} from './editing';
import { acknowledge, listAnnouncements } from './reading';

const PATH = '/v1/announcements';
const tags = ['Announcements'];

const LIST = {
  tags,
  summary: "List a brand's current announcements, or its history",
  querystring: announcementFilter,
  response: { 200: z.array(announcement) },
};
const ACKNOWLEDGE = {
  tags,
  summary: 'Dismiss an announcement, on all your devices',
  params: idPath,
  response: { 204: z.undefined().describe('Dismissed') },
};
const LIST_ALL = {
  tags,
  summary: 'List the announcements of every brand, scheduled ones too',
  response: { 200: z.array(announcement) },
};
const ADD = {
  tags,
  summary: 'Make or schedule an announcement',
  body: newAnnouncement,
  response: { 201: announcement },
};
const CHANGE = {
  tags,
  summary: 'Change an announcement',
  params: idPath,
  body: announcementChange,
  response: { 200: announcement },
};
const EXPIRE = {
  tags,
  summary: 'End an announcement now, and keep it in the history',
  params: idPath,
  response: { 200: announcement },
};
const REMOVE = {
  tags,
  summary: 'Remove an announcement, from the history too',
  params: idPath,
  response: { 204: z.undefined().describe('Removed') },
};

export function addReaderRoutes(api: App, services: Services): void {
  const { db, settings } = services;

  api.get(PATH, { config: { access: 'public' }, schema: LIST }, ({ query, viewer }) => {
    const organizationId = query.nestOrganizationId ?? settings.announcementsOrganizationId;
    const seeAll = query.seeAll ?? false;

    return listAnnouncements(db, viewer, { organizationId, seeAll }, new Date());
  });

  api.post(
    `${PATH}/:id/acknowledge`,
    { config: { access: 'signed-in' }, schema: ACKNOWLEDGE },
    async ({ params, viewer }, reply) => {
      await acknowledge(services, viewer, params.id, new Date());
      return reply.code(204).send();
    },
  );
}

export function addAdminRoutes(api: App, services: Services): void {
  const config = { access: 'site-admin' } as const;

  api.get(`${PATH}/all`, { config, schema: LIST_ALL }, () => listEveryAnnouncement(services.db));

  api.post(PATH, { config, schema: ADD }, async ({ body }, reply) =>
    reply.code(201).send(await addAnnouncement(services, body, new Date())),
  );

  api.patch(`${PATH}/:id`, { config, schema: CHANGE }, ({ params, body }) =>
    changeAnnouncement(services, params.id, body),
  );

  api.post(`${PATH}/:id/expire`, { config, schema: EXPIRE }, ({ params }) =>
    expireAnnouncement(services, params.id, new Date()),
  );

  api.delete(`${PATH}/:id`, { config, schema: REMOVE }, async ({ params }, reply) => {
    await removeAnnouncement(services, params.id);
    return reply.code(204).send();
  });
}
