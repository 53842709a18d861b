import { idPath, metadataAttribute, metadataChange, obsDatasetChange } from '@tern/shared/contract';
import { z } from 'zod';
import type { App } from '../../infra/http';
import type { Services } from '../../infra/services';
import { getDataset } from '../platforms';
import { changeDataset, changeMetadata } from './information';
import { DONE, forAdmins, tags } from './route-parts';

export function addInformationRoutes(api: App, services: Services): void {
  const { db } = services;

  api.put(
    '/v1/obs-datasets/:id',
    {
      config: forAdmins,
      schema: {
        tags,
        summary: "Change a platform's information or sharing",
        description:
          "The sharing switches record the owner's consent, which archives read in v1/obs-dataset-summaries. Nothing is sent to them.",
        params: idPath,
        body: obsDatasetChange,
        response: DONE,
      },
    },
    async ({ params, body, viewer }, reply) => {
      await changeDataset(services, viewer, await getDataset(db, viewer, params.id), body);
      return reply.code(204).send();
    },
  );

  api.post(
    '/v1/obs-datasets/:id/metadata',
    {
      config: forAdmins,
      schema: {
        tags,
        summary: "Change a platform's metadata",
        description: 'Attributes that are not named stay. The reply lists them all.',
        params: idPath,
        body: metadataChange,
        response: { 200: z.array(metadataAttribute) },
      },
    },
    async ({ params, body, viewer }) =>
      changeMetadata(services, viewer, await getDataset(db, viewer, params.id), body),
  );
}
