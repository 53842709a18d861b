import type { IncomingMessage } from 'node:http';
import { datasetFile, datasetPath, fileQuery } from '@tern/shared/contract';
import { z } from 'zod';
import { HttpProblem } from '../../../infra/errors';
import { sendStream, whenCallerLeaves, type App } from '../../../infra/http';
import { takeRawBodies } from '../../../infra/http/raw-bodies';
import type { Services } from '../../../infra/services';
import type { DataKind } from '../../../infra/settings';
import { requireEditable } from '../publish';
import { getRecord } from '../records';
import { openSeasonFile } from './season-files';
import { deleteStoredFile, openStoredFile, storeFile } from './stored-files';

const PATH = '/v1/datasets/:id/files';
const STALL_MS = 120_000;
const schema = { tags: ['Catalog'], params: datasetPath, querystring: fileQuery };

/** Whatever a file holds, a browser saves it and never runs it as a page of this site. */
function attachment(kind: DataKind, filename: string, type: string): Record<string, string> {
  const name = kind === 'demo' ? filename.replace(/^(SIMULATED_)?/, 'SIMULATED_') : filename;
  const plain = name.replace(/[^\w.-]/g, '_');
  const encoded = encodeURIComponent(name).replaceAll('(', '%28').replaceAll(')', '%29');

  return {
    'content-type': type,
    'content-disposition': `attachment; filename="${plain}"; filename*=UTF-8''${encoded}`,
    'content-security-policy': "default-src 'none'; sandbox",
  };
}

async function* chunksOf(body: IncomingMessage): AsyncGenerator<Buffer> {
  const stall = setTimeout(() => body.destroy(), STALL_MS);

  try {
    for await (const chunk of body.iterator({ destroyOnReturn: false })) {
      stall.refresh();
      yield chunk as Buffer;
    }
  } catch {
    throw new HttpProblem(400, 'The file broke off before its end. Nothing was stored.');
  } finally {
    clearTimeout(stall);
  }
}

/** Give it a scope of its own: it leaves every body unparsed. */
export function addFileRoutes(api: App, services: Services): void {
  const { kind } = services.settings;

  takeRawBodies(api);

  api.get(
    PATH,
    {
      config: { access: 'public' },
      schema: {
        ...schema,
        summary: "Download a dataset's file",
        response: {
          200: {
            description: 'The file',
            content: { 'application/octet-stream': { schema: z.unknown() } },
          },
        },
      },
    },
    async ({ params, query: { filename }, viewer }, reply) => {
      const signal = whenCallerLeaves(reply);
      const { id, obs_dataset_id: obsDatasetId } = (await getRecord(services, viewer, params.id))
        .summary;

      if (obsDatasetId !== null) {
        const csv = await openSeasonFile(services, viewer, { obsDatasetId, filename }, signal);

        reply.downloadOf = obsDatasetId;
        return sendStream(reply, attachment(kind, filename, 'text/csv; charset=utf-8'), csv);
      }

      const { body, bytes } = await openStoredFile(services, Number(id), filename);
      return reply
        .headers(attachment(kind, filename, 'application/octet-stream'))
        .header('content-length', bytes)
        .send(body);
    },
  );

  api.put(
    PATH,
    {
      decompress: false,
      config: { access: 'signed-in' },
      schema: {
        ...schema,
        summary: 'Add a file to a dataset, or replace one',
        description: "For its group's contributors and admins. The body is the file.",
        response: { 200: datasetFile },
      },
    },
    async ({ params, query, viewer, raw }) => {
      try {
        const id = await requireEditable(services, viewer, params.id);

        return await storeFile(services, id, query.filename, chunksOf(raw));
      } finally {
        // A sender that is cut off reports a lost connection, and never reads the reason.
        raw.resume();
      }
    },
  );

  api.delete(
    PATH,
    {
      config: { access: 'signed-in' },
      schema: {
        ...schema,
        summary: "Delete a dataset's file",
        description: "For its group's contributors and admins.",
        response: { 204: z.undefined().describe('Deleted') },
      },
    },
    async ({ params, query, viewer }, reply) => {
      await deleteStoredFile(
        services,
        await requireEditable(services, viewer, params.id),
        query.filename,
      );
      return reply.code(204).send();
    },
  );
}
