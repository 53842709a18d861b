import { groupDetail, groupPicture, idParam, idPath } from '@tern/shared/contract';
import { z } from 'zod';
import { type App } from '../../infra/http';
import { takeRawBodies } from '../../infra/http/raw-bodies';
import { PICTURE_REPLY, readImageUpload, sendPicture } from '../../infra/images';
import type { Services } from '../../infra/services';
import { removeMarkerIcon, setMarkerIcon } from '../fleet';
import { MEDIA_FILE, addPicture, mediaKey, removePicture } from './media';
import { readGroup } from './read-group';
import { FOR_ADMINS, ONE_GROUP } from './routes';

const UPLOAD = { ...ONE_GROUP, description: 'The body is a JPEG, PNG, WebP, GIF or AVIF file.' };

/** Give it a scope of its own: it leaves every body unparsed. */
export function addPictureRoutes(api: App, services: Services): void {
  const { blobs, settings } = services;

  takeRawBodies(api);

  api.post(
    '/v1/organizations/:id/media',
    {
      config: FOR_ADMINS,
      schema: {
        ...UPLOAD,
        summary: "Add an image to a group's page",
        response: { 201: groupPicture },
      },
    },
    async ({ params, raw }, reply) => {
      const upload = await readImageUpload(raw, settings.maxImageBytes);

      return reply.code(201).send(await addPicture(services, params.id, upload));
    },
  );

  api.delete(
    '/v1/organizations/:id/media/:mediaId',
    {
      config: FOR_ADMINS,
      schema: {
        ...ONE_GROUP,
        summary: "Remove one of a group's images",
        params: idPath.extend({ mediaId: idParam }),
        response: { 204: z.undefined() },
      },
    },
    async ({ params }, reply) => {
      await removePicture(services, params.id, params.mediaId);
      return reply.code(204).send();
    },
  );

  api.get(
    '/v1/group-media/:file',
    {
      config: { access: 'public' },
      schema: {
        tags: ['Groups'],
        summary: "Read one of a group's images, as WebP",
        params: z.object({ file: z.string() }),
        querystring: z.object({ size: z.enum(['full', 'thumbnail']).default('full') }),
        response: PICTURE_REPLY,
      },
    },
    async ({ params: { file }, query: { size } }, reply) => {
      const picture = MEDIA_FILE.test(file) && (await blobs.read(mediaKey(file, size)));

      return sendPicture(reply, picture, 'image');
    },
  );

  api.put(
    '/v1/organizations/:id/marker-icon',
    {
      config: FOR_ADMINS,
      schema: { ...UPLOAD, summary: "Set a group's marker icon", response: { 200: groupDetail } },
    },
    async ({ viewer, params, raw }) => {
      await setMarkerIcon(services, params.id, await readImageUpload(raw, settings.maxImageBytes));
      return readGroup(services, viewer, params.id);
    },
  );

  api.delete(
    '/v1/organizations/:id/marker-icon',
    {
      config: FOR_ADMINS,
      schema: {
        ...ONE_GROUP,
        summary: "Remove a group's marker icon",
        response: { 200: groupDetail },
      },
    },
    async ({ viewer, params }) => {
      await removeMarkerIcon(services, params.id);
      return readGroup(services, viewer, params.id);
    },
  );
}
