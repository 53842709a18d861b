import { organization } from '@tern/shared/contract';
import { z } from 'zod';
import type { Feature } from '../../infra/http';
import { listOrganizations } from './organizations';

export const accessFeature: Feature = (api, { db }) => {
  api.get(
    '/v1/organizations',
    {
      config: { access: 'public' },
      schema: {
        tags: ['Groups'],
        summary: 'List groups',
        response: { 200: z.array(organization) },
      },
    },
    ({ viewer }) => listOrganizations(db, viewer),
  );
};
