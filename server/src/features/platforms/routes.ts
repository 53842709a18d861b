import {
  createdPlatform,
  idPath,
  metadataAttribute,
  newPlatform,
  platformEventRecord,
} from '@tern/shared/contract';
import { z } from 'zod';
import type { Feature } from '../../infra/http';
import { chooseOwner } from './choose-owner';
import { listPlatformMetadata } from './details';
import { listPlatformEvents } from './events';
import { getDataset, getPlatform } from './find-platforms';
import { createPlatform } from './save-platform';

const tags = ['Platforms'];

export const platformsFeature: Feature = (api, services) => {
  const { db } = services;

  api.post(
    '/v1/platforms',
    {
      config: { access: 'signed-in' },
      schema: {
        tags,
        summary: 'Add a platform',
        description:
          'For the contributors and admins of the owning group. Its water is named by nearness.',
        body: newPlatform,
        response: { 201: createdPlatform },
      },
    },
    async ({ body, viewer }, reply) => {
      const { platform_event: event = 'activated', ...columns } = body;
      const organization_id = await chooseOwner(services, viewer, body.organization_id);
      const { platform_id, obs_dataset_id } = await createPlatform(services, {
        ...columns,
        organization_id,
        firstEvent: event && { event },
      });

      return reply.code(201).send({ platform_id, obs_dataset_id });
    },
  );

  api.get(
    '/v1/platforms/:id/events',
    {
      config: { access: 'public' },
      schema: {
        tags,
        summary: "List a platform's deployments and recoveries, newest first",
        params: idPath,
        response: { 200: z.array(platformEventRecord) },
      },
    },
    async ({ params, viewer }) =>
      listPlatformEvents(db, (await getPlatform(db, viewer, params.id)).platform_id),
  );

  api.get(
    '/v1/obs-datasets/:id/metadata',
    {
      config: { access: 'public' },
      schema: {
        tags,
        summary: "List a dataset's attributes",
        params: idPath,
        response: { 200: z.array(metadataAttribute) },
      },
    },
    async ({ params, viewer }) =>
      listPlatformMetadata(db, (await getDataset(db, viewer, params.id)).platform_id),
  );
};
