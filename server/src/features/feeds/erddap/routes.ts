import {
  erddapDataset,
  erddapPreview,
  erddapRequest,
  idPath,
  type ErddapRequest,
} from '@tern/shared/contract';
import { z } from 'zod';
import { HttpProblem, errorMessage } from '../../../infra/errors';
import type { Feature } from '../../../infra/http';
import type { Viewer } from '../../access';
import { getDataset, type Platform } from '../../platforms';
import { announceWork } from '../state';
import { addDataset } from './add-dataset';
import { FEED_NAME, describeDataset, loadDatasets } from './datasets';
import type { GetTable } from './server';
import { surveyDataset, type Survey } from './survey';

const PATH = '/v1/feeds/erddap/datasets';
const SURVEY_TIMEOUT_MS = 90_000;
const config = { access: 'site-admin' } as const;
const tags = ['Feeds'];

export function erddapRoutes(get: GetTable): Feature {
  return (api, services) => {
    const { db, settings } = services;

    async function survey(
      request: ErddapRequest,
      viewer: Viewer,
    ): Promise<[Survey, Platform | undefined]> {
      const { obs_dataset_id, platform } = request;

      if (settings.mode === 'demo') {
        throw new HttpProblem(
          409,
          'A demo contacts no other host. Start the server with --live or --empty.',
        );
      }
      if (obs_dataset_id !== undefined && Object.keys(platform).length > 0) {
        throw new HttpProblem(
          422,
          'platform: describes a new platform, so it cannot go with obs_dataset_id',
        );
      }

      const existing =
        obs_dataset_id === undefined ? undefined : await getDataset(db, viewer, obs_dataset_id);

      try {
        return [
          await surveyDataset(get, request, existing, AbortSignal.timeout(SURVEY_TIMEOUT_MS)),
          existing,
        ];
      } catch (error) {
        if (error instanceof HttpProblem) throw error;
        throw new HttpProblem(422, `url: the dataset cannot be read: ${errorMessage(error)}`);
      }
    }

    api.post(
      `${PATH}/preview`,
      {
        config: { ...config, isLogged: false },
        schema: {
          tags,
          summary: 'Show how an ERDDAP dataset would be read, and store nothing',
          body: erddapRequest,
          response: { 200: erddapPreview },
        },
      },
      async ({ body, viewer }) => (await survey(body, viewer))[0].preview,
    );

    api.post(
      PATH,
      {
        config,
        schema: {
          tags,
          summary: 'Follow an ERDDAP dataset',
          description: 'Its newest rows come first, and then its history, in the background.',
          body: erddapRequest,
          response: { 201: erddapDataset },
        },
      },
      async ({ body, viewer }, reply) => {
        const id = await addDataset(services, body, ...(await survey(body, viewer)));
        const [added] = (await loadDatasets(db, [id])).map(describeDataset);

        if (!added) throw new HttpProblem(409, 'The dataset was removed as it was added.');
        return reply.code(201).send(added);
      },
    );

    api.get(
      PATH,
      {
        config,
        schema: {
          tags,
          summary: 'List the ERDDAP datasets that are followed, and how each is doing',
          response: { 200: z.array(erddapDataset) },
        },
      },
      async () => (await loadDatasets(db)).map(describeDataset),
    );

    api.delete(
      `${PATH}/:id`,
      {
        config,
        schema: {
          tags,
          summary: 'Stop following an ERDDAP dataset',
          description: 'Its platform and readings stay.',
          params: idPath,
          response: { 204: z.undefined().describe('Removed') },
        },
      },
      async ({ params: { id } }, reply) => {
        const removed = await db
          .deleteFrom('erddap_datasets')
          .where('id', '=', id)
          .returning('id')
          .executeTakeFirst();

        if (!removed) throw new HttpProblem(404, `There is no ERDDAP dataset with the id ${id}.`);
        await announceWork(services, FEED_NAME, 0);
        return reply.code(204).send();
      },
    );
  };
}
