import { passwordChange, profileChange, user, userExport } from '@tern/shared/contract';
import { z } from 'zod';
import { inTransaction } from '../../infra/database';
import type { App } from '../../infra/http';
import type { Services } from '../../infra/services';
import { accountKind, changeNames, changePassword, changeUsername } from '../sign-in';
import { deleteAccount } from './delete-account';
import { exportUser } from './export';
import { keptByProvider, requirePasswordAccount } from './provider-fields';
import { describeUser, loadUser, ownUserId } from './record';

export function addProfileRoutes(api: App, services: Services): void {
  const { db, settings } = services;
  const config = { access: 'signed-in' } as const;
  const tags = ['Account'];

  api.put(
    '/v1/user/profile',
    {
      config,
      schema: {
        tags,
        summary: 'Change your username or names',
        body: profileChange,
        response: { 200: user },
      },
    },
    ({ viewer, body: { preferred_username: username, ...names } }) =>
      inTransaction(db, async (trx) => {
        const userId = ownUserId(viewer);

        if (username !== undefined) {
          if ((await accountKind(trx, userId)) === 'outside') throw keptByProvider('username');
          await changeUsername(trx, userId, username);
        }
        if (Object.keys(names).length > 0) {
          await requirePasswordAccount(trx, userId, 'name');
          await changeNames(trx, userId, names);
        }
        return describeUser(await loadUser(trx, viewer), settings);
      }),
  );

  api.put(
    '/v1/user/password',
    {
      config,
      schema: {
        tags,
        summary: 'Change your password, and end your other sessions',
        response: { 204: z.undefined().describe('Changed') },
        body: passwordChange,
      },
    },
    async ({ viewer, body }, reply) => {
      await requirePasswordAccount(db, ownUserId(viewer), 'password');
      await changePassword(services, viewer, body.old_password, body.new_password);
      return reply.code(204).send();
    },
  );

  api.get(
    '/v1/user/export',
    {
      config,
      schema: {
        tags,
        summary: 'Download everything that is stored about you',
        response: { 200: userExport },
      },
    },
    ({ viewer }) => exportUser(services, viewer),
  );

  api.delete(
    '/v1/user',
    {
      config,
      schema: {
        tags,
        summary: 'Delete your account',
        response: { 204: z.undefined().describe('Deleted') },
        description: 'The last admin of a group gets a 409 that names it.',
      },
    },
    async ({ viewer }, reply) => {
      await deleteAccount(services, ownUserId(viewer));
      return reply.code(204).send();
    },
  );
}
