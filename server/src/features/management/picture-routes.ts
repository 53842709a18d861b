import { randomUUID } from 'node:crypto';
import { idPath } from '@tern/shared/contract';
import { z } from 'zod';
import { type App } from '../../infra/http';
import { PICTURE_REPLY, readImageUpload, sendPicture, toFitted } from '../../infra/images';
import type { Services } from '../../infra/services';
import { getDataset, updatePlatform, type Platform } from '../platforms';
import { DONE, forAdmins, tags } from './route-parts';

const FOLDER = 'platform-pictures';
const FILE = /^[\da-f-]{36}\.webp$/;

/** Twice the width of the map's drawer. */
const SIDE_PX = 800;

async function setPicture(
  services: Services,
  platform: Platform,
  url: string | null,
): Promise<void> {
  const former = platform.picture_url?.split(`/${FOLDER}/`)[1];

  await updatePlatform(services, platform.platform_id, { picture_url: url });
  if (former) await services.blobs.delete(`${FOLDER}/${former}`);
}

export function addPictureRoutes(api: App, services: Services): void {
  const { blobs, db, settings } = services;

  api.put(
    '/v1/obs-datasets/:id/picture',
    {
      config: forAdmins,
      schema: {
        tags,
        summary: "Set a platform's picture",
        description: 'The body is a JPEG, PNG, WebP, GIF or AVIF file.',
        params: idPath,
        response: { 200: z.object({ picture_url: z.string() }) },
      },
    },
    async ({ params, raw, viewer }) => {
      const upload = await readImageUpload(raw, settings.maxImageBytes);
      const key = `${FOLDER}/${randomUUID()}.webp`;
      // With no origin, so that it holds when the site moves.
      const picture_url = `/api/v1/${key}`;

      await blobs.put(key, await toFitted(upload, SIDE_PX, settings.maxImagePixels));
      await setPicture(services, await getDataset(db, viewer, params.id), picture_url);
      return { picture_url };
    },
  );

  api.delete(
    '/v1/obs-datasets/:id/picture',
    {
      config: forAdmins,
      schema: { tags, summary: "Remove a platform's picture", params: idPath, response: DONE },
    },
    async ({ params, viewer }, reply) => {
      await setPicture(services, await getDataset(db, viewer, params.id), null);
      return reply.code(204).send();
    },
  );

  api.get(
    `/v1/${FOLDER}/:file`,
    {
      config: { access: 'public' },
      schema: {
        tags: ['Platforms'],
        summary: "Read a platform's picture, as WebP",
        description: "Its address is in the platform's summary, and changes with the picture.",
        params: z.object({ file: z.string() }),
        response: PICTURE_REPLY,
      },
    },
    async ({ params: { file } }, reply) => {
      const picture = FILE.test(file) && (await blobs.read(`${FOLDER}/${file}`));

      return sendPicture(reply, picture, 'picture');
    },
  );
}
