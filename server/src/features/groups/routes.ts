import { groupApplication, groupDetail, groupFields, idPath } from '@tern/shared/contract';
import { z } from 'zod';
import type { App } from '../../infra/http';
import type { Services } from '../../infra/services';
import { deleteGroup } from './delete-group';
import { readGroup } from './read-group';
import { requestVerification } from './request-verification';
import { createGroup, editGroup } from './save-group';

export const FOR_ADMINS = { access: { role: 'admin', of: 'organization' } } as const;
export const ONE_GROUP = { tags: ['Groups'], params: idPath };

export function addGroupRoutes(api: App, services: Services): void {
  api.post(
    '/v1/organizations',
    {
      config: { access: 'signed-in' },
      schema: {
        tags: ['Groups'],
        summary: 'Create a group, with you as its admin',
        body: groupFields,
        response: { 201: groupDetail },
      },
    },
    async ({ viewer, body }, reply) => {
      const id = await createGroup(services, viewer, body);
      const admin = { ...viewer, roles: new Map([[id, 'admin'] as const]) };

      return reply.code(201).send(await readGroup(services, admin, id));
    },
  );

  api.get(
    '/v1/organizations/:id',
    {
      config: { access: 'public' },
      schema: {
        ...ONE_GROUP,
        summary: 'Read a group',
        description: 'Until it is verified, only its members get its description, url and images.',
        response: { 200: groupDetail },
      },
    },
    ({ viewer, params }) => readGroup(services, viewer, params.id),
  );

  api.put(
    '/v1/organizations/:id',
    {
      config: FOR_ADMINS,
      schema: {
        ...ONE_GROUP,
        summary: 'Edit a group',
        body: groupFields,
        response: { 200: groupDetail },
      },
    },
    async ({ viewer, params, body }) => {
      await editGroup(services, viewer, params.id, body);
      return readGroup(services, viewer, params.id);
    },
  );

  api.delete(
    '/v1/organizations/:id',
    {
      config: FOR_ADMINS,
      schema: {
        ...ONE_GROUP,
        summary: 'Delete a group',
        description: 'One that owns platforms or datasets gets a 409 that counts them.',
        response: { 204: z.undefined() },
      },
    },
    async ({ params }, reply) => {
      await deleteGroup(services, params.id);
      return reply.code(204).send();
    },
  );

  api.post(
    '/v1/organizations/:id/verifications',
    {
      config: FOR_ADMINS,
      schema: {
        ...ONE_GROUP,
        summary: 'Ask the site admins to verify a group',
        description: 'The body is optional, and only site admins read it.',
        body: groupApplication.nullish(),
        response: { 200: groupDetail },
      },
    },
    async ({ viewer, params, body }) => {
      await requestVerification(services, viewer, params.id, body ?? {});
      return readGroup(services, viewer, params.id);
    },
  );
}
