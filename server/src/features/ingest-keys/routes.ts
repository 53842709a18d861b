import {
  createdIngestKey,
  idPath,
  ingestKey,
  ingestKeyPath,
  newIngestKey,
} from '@tern/shared/contract';
import { z } from 'zod';
import type { Feature } from '../../infra/http';
import { createKey, listKeys, noteUse, revokeKey } from './keys';

const PATH = '/v1/obs-datasets/:id/ingest-keys';
const config = { access: { role: 'contributor', of: 'obs-dataset' } } as const;
const tags = ['Ingest keys'];

export const ingestKeysFeature: Feature = (api, { db }) => {
  // By now a key has been let in, or refused.
  api.addHook('preParsing', async ({ viewer }) => {
    if (viewer.ingestKey) await noteUse(db, viewer.ingestKey.id);
  });

  api.post(
    PATH,
    {
      config,
      schema: {
        tags,
        summary: 'Make an ingest key',
        description:
          'The key can push readings and import files for this platform, and do nothing else. Only its hash is kept, so this reply is the one place where it shows.',
        params: idPath,
        body: newIngestKey,
        response: { 201: createdIngestKey },
      },
    },
    async ({ params, body }, reply) =>
      reply.code(201).send(await createKey(db, params.id, body?.name)),
  );

  api.get(
    PATH,
    {
      config,
      schema: {
        tags,
        summary: "List a platform's ingest keys, with their last use",
        params: idPath,
        response: { 200: z.array(ingestKey) },
      },
    },
    ({ params }) => listKeys(db, params.id),
  );

  api.delete(
    `${PATH}/:keyId`,
    {
      config,
      schema: {
        tags,
        summary: 'Revoke an ingest key',
        description: 'It stops working at once. What it sent stays.',
        params: ingestKeyPath,
        response: { 204: z.undefined().describe('Revoked') },
      },
    },
    async ({ params }, reply) => {
      await revokeKey(db, params.id, params.keyId);
      return reply.code(204).send();
    },
  );
};
