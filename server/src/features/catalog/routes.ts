import {
  dataset,
  datasetChange,
  datasetPage,
  datasetPath,
  datasetsQuery,
  newDataset,
  type Dataset,
} from '@tern/shared/contract';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { whenCallerLeaves, type App } from '../../infra/http';
import type { Services } from '../../infra/services';
import { requireRole } from '../access';
import { describeSeasons } from './files/season-files';
import { listStoredFiles } from './files/stored-files';
import { changeDataset, createDataset, deleteDataset, requireEditable } from './publish';
import { getRecord } from './records';
import { catalogOf } from './search/find-records';
import { termsOf } from './terms';

const PATH = '/v1/datasets';
const tags = ['Catalog'];
const description = "For its group's contributors and admins.";

export function addDatasetRoutes(api: App, services: Services): void {
  const catalog = catalogOf(services);

  async function describe(id: string, reply: FastifyReply): Promise<Dataset> {
    const { request } = reply;
    const signal = whenCallerLeaves(reply);
    const record = await getRecord(services, request.viewer, id);
    const { obs_dataset_id: obsDatasetId, updated } = record.summary;
    const contents =
      obsDatasetId === null
        ? { files: await listStoredFiles(services.db, Number(id)) }
        : await describeSeasons(services, request.viewer, { obsDatasetId, updated }, signal);

    return { ...record.summary, ...termsOf(record, request, services.settings), ...contents };
  }

  api.get(
    PATH,
    {
      config: { access: 'public' },
      schema: {
        tags,
        summary: "Search the published datasets and the platforms' records",
        querystring: datasetsQuery,
        response: { 200: datasetPage },
      },
    },
    async ({ query: { text, filters, sort, start, size }, viewer }) => {
      const matches = await catalog.find(viewer, { text, filters });
      const results = (await matches.page(sort, start, size)).map(({ summary }) => summary);

      return {
        total: matches.total,
        start,
        num: results.length,
        results,
        facets: await matches.facets(),
      };
    },
  );

  api.get(
    `${PATH}/:id`,
    {
      config: { access: 'public' },
      schema: {
        tags,
        summary: 'Read a dataset, with its files',
        params: datasetPath,
        response: { 200: dataset },
      },
    },
    ({ params }, reply) => describe(params.id, reply),
  );

  api.post(
    PATH,
    {
      config: { access: 'signed-in' },
      schema: {
        tags,
        summary: 'Publish a dataset',
        description: `${description} It is public once the group is verified.`,
        body: newDataset,
        response: { 201: dataset },
      },
    },
    async ({ body, viewer }, reply) => {
      requireRole(viewer, body.organization_id, 'contributor');

      const id = await createDataset(services, body);
      return reply.code(201).send(await describe(String(id), reply));
    },
  );

  api.put(
    `${PATH}/:id`,
    {
      config: { access: 'signed-in' },
      schema: {
        tags,
        summary: 'Change a dataset',
        description: `${description} What is left out stays as it is.`,
        params: datasetPath,
        body: datasetChange,
        response: { 200: dataset },
      },
    },
    async ({ params, body, viewer }, reply) => {
      await changeDataset(services, await requireEditable(services, viewer, params.id), body);
      return describe(params.id, reply);
    },
  );

  api.delete(
    `${PATH}/:id`,
    {
      config: { access: 'signed-in' },
      schema: {
        tags,
        summary: 'Delete a dataset and its files',
        description,
        params: datasetPath,
        response: { 204: z.undefined().describe('Deleted') },
      },
    },
    async ({ params, viewer }, reply) => {
      await deleteDataset(services, await requireEditable(services, viewer, params.id));
      return reply.code(204).send();
    },
  );
}
