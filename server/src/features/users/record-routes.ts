import { membership, user, userSettings } from '@tern/shared/contract';
import { z } from 'zod';
import type { App } from '../../infra/http';
import type { Services } from '../../infra/services';
import { describeUser, listMemberships, loadUser, ownUserId, updateUser } from './record';
import { checkUnitPreferences } from './unit-preferences';

export function addRecordRoutes(api: App, { db, settings }: Services): void {
  api.get(
    '/v1/user',
    {
      config: { access: 'signed-in' },
      schema: {
        tags: ['Account'],
        summary: 'Read your profile and settings',
        response: { 200: user },
      },
    },
    async ({ viewer }) => describeUser(await loadUser(db, viewer), settings),
  );

  api.put(
    '/v1/user',
    {
      config: { access: 'signed-in' },
      schema: {
        tags: ['Account'],
        summary: 'Change some of your settings',
        description: 'A setting that is left out stays. Any other field is refused.',
        body: userSettings.partial().strict(),
        response: { 200: user },
      },
    },
    async ({ viewer, body }) => {
      if (Object.keys(body).length === 0) return describeUser(await loadUser(db, viewer), settings);

      const { unit_preferences: units } = body;
      if (units) checkUnitPreferences(units);

      const change = { ...body, unit_preferences: units && JSON.stringify(units) };
      return describeUser(await updateUser(db, ownUserId(viewer), change), settings);
    },
  );

  api.get(
    '/v1/user-organizations',
    {
      config: { access: 'signed-in' },
      schema: {
        tags: ['Groups'],
        summary: 'List your memberships, also pending and archived ones',
        response: { 200: z.array(membership) },
      },
    },
    ({ viewer }) => listMemberships(db, ownUserId(viewer)),
  );
}
