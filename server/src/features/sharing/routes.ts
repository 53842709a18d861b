import { shareReceipt, shareUpload } from '@tern/shared/contract';
import { HOUR_SECONDS, SHARE_FORMATS, parseShareToken } from '@tern/shared/domain';
import { z } from 'zod';
import { HttpProblem } from '../../infra/errors';
import type { Feature } from '../../infra/http';
import { defineJob } from '../../infra/jobs';
import { countWithin } from '../sign-in';
import { readUpload } from './read-upload';
import { deletePicture, findSharePicture, pictureKey, prunePictures, savePictures } from './store';

export const pruneShares = defineJob('prune-share-pictures', { retryLimit: 0 });

const tags = ['Sharing'];
const MEDIA_TYPES = { png: 'image/png', svg: 'image/svg+xml' };
const FILE = { schema: z.unknown() };

/** A second guard, for an SVG that is opened as a page: no script, no request and no origin. */
const POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; sandbox";

function noSuchPicture(): HttpProblem {
  return new HttpProblem(404, 'There is no such shared picture. It may have expired.');
}

export const sharingFeature: Feature = (api, services) => {
  const { db, blobs, jobs, settings } = services;

  async function isKept(id: string): Promise<boolean> {
    return Boolean(parseShareToken(id) && (await findSharePicture(services, id)));
  }

  jobs.work(pruneShares, () => prunePictures(services));
  jobs.schedule(pruneShares, '41 * * * *');

  api.post(
    '/v1/sharing/upload-file',
    {
      config: { access: 'public' },
      // Base64 and JSON's escapes make a body larger than its pictures.
      bodyLimit: 2 * settings.maxShareBytes + 1024,
      async onRequest({ ip }) {
        if (settings.rateLimit === 'off') return;
        await countWithin(db, `share from ${ip}`, settings.maxSharesPerSender, HOUR_SECONDS);
      },
      schema: {
        tags,
        summary: "Upload a shared link's picture",
        description: 'Add share=ID to the address of any page. Link previews need the PNG.',
        body: shareUpload,
        response: { 200: shareReceipt },
      },
    },
    async ({ body }) => ({
      message: [await savePictures(services, await readUpload(body, settings))],
    }),
  );

  api.get(
    '/v1/sharing/:file',
    {
      config: { access: 'public' },
      schema: {
        tags,
        summary: 'Read a shared picture',
        params: z.object({ file: z.string().describe('ID.png or ID.svg') }),
        response: { 200: { content: { [MEDIA_TYPES.png]: FILE, [MEDIA_TYPES.svg]: FILE } } },
      },
    },
    async ({ params: { file } }, reply) => {
      const format = SHARE_FORMATS.find((ending) => file.endsWith(`.${ending}`));
      const id = file.replace(/\.\w+$/, '');
      const blob = format && (await isKept(id)) && (await blobs.get(pictureKey(id, format)));
      if (!blob) throw noSuchPicture();

      return reply
        .type(MEDIA_TYPES[format])
        .headers({
          'content-length': blob.bytes,
          'content-security-policy': POLICY,
          'cache-control': `public, max-age=${HOUR_SECONDS}`,
        })
        .send(blob.body);
    },
  );

  api.delete(
    '/v1/sharing/:id',
    {
      config: { access: 'site-admin' },
      schema: {
        tags,
        summary: 'Take down a shared picture',
        params: z.object({ id: z.string() }),
        response: { 204: z.undefined().describe('Removed') },
      },
    },
    async ({ params: { id } }, reply) => {
      if (!(await isKept(id))) throw noSuchPicture();

      await deletePicture(services, id);
      return reply.code(204).send();
    },
  );
};
