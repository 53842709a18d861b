import { z } from 'zod';
import { streamBackup } from '../../infra/backup/write';
import type { Feature } from '../../infra/http';
import { recordBackup } from './last-backup';

/** A caller that stops reading must not hold the database's snapshot for ever. */
const STALL_MS = 30 * 60_000;

/** A backup may hold the embedded database until it is read, so nothing may write before the reply. */
const config = { access: 'operator', isLogged: false } as const;

export const backupsFeature: Feature = (api, services) => {
  api.post(
    '/v1/backup',
    {
      config,
      compress: false,
      schema: {
        tags: ['Operations'],
        summary: 'Download a backup of the database and the files, as tern backup does',
        response: { 200: { content: { 'application/gzip': { schema: z.unknown() } } } },
      },
    },
    (_request, reply) => {
      const archive = streamBackup(services);
      const stall = setTimeout(() => reply.raw.destroy(), STALL_MS).unref();

      reply.raw.on('drain', () => stall.refresh());
      reply.raw.once('close', () => clearTimeout(stall));
      return reply.type('application/gzip').header('x-accel-buffering', 'no').send(archive);
    },
  );

  api.put(
    '/v1/backup/last',
    {
      config,
      schema: {
        tags: ['Operations'],
        summary: 'Record that a backup has just been stored safely',
        body: z.object({ bytes: z.int().positive() }),
        response: { 204: z.undefined().describe('Recorded') },
      },
    },
    async ({ body }, reply) => {
      await recordBackup(services.db, body.bytes);
      return reply.code(204).send();
    },
  );
};
