import { user } from '@tern/shared/contract';
import { z } from 'zod';
import type { App } from '../../infra/http';
import { PICTURE_REPLY, readImageUpload, sendPicture } from '../../infra/images';
import type { Services } from '../../infra/services';
import { PICTURE_FILE, pictureKey, savePicture, setPictureFile } from './picture';
import { describeUser, ownUserId } from './record';

/** Give it a scope of its own: it leaves every body unparsed. */
export function addPictureRoutes(api: App, services: Services): void {
  const { blobs, settings } = services;

  // A browser takes the type from the file's name, which may lie.
  api.removeAllContentTypeParsers();
  api.addContentTypeParser('*', (_request, _body, done) => done(null));

  api.put(
    '/v1/user/picture',
    {
      config: { access: 'signed-in' },
      schema: {
        tags: ['Account'],
        summary: 'Set your picture',
        description: 'The body is a JPEG, PNG, WebP, GIF or AVIF file.',
        response: { 200: user },
      },
    },
    async ({ viewer, raw }) => {
      const userId = ownUserId(viewer);
      const upload = await readImageUpload(raw, settings.maxImageBytes);

      return describeUser(await savePicture(services, userId, upload), settings);
    },
  );

  api.delete(
    '/v1/user/picture',
    {
      config: { access: 'signed-in' },
      schema: { tags: ['Account'], summary: 'Remove your picture', response: { 200: user } },
    },
    async ({ viewer }) =>
      describeUser(await setPictureFile(services, ownUserId(viewer), null), settings),
  );

  api.get(
    '/v1/pictures/:file',
    {
      config: { access: 'public' },
      schema: {
        tags: ['Account'],
        summary: "Read a user's picture, as WebP",
        description: "Its address is in the user's record, and changes with the picture.",
        params: z.object({ file: z.string() }),
        response: PICTURE_REPLY,
      },
    },
    async ({ params: { file } }, reply) => {
      const picture = PICTURE_FILE.test(file) && (await blobs.read(pictureKey(file)));

      return sendPicture(reply, picture, 'picture');
    },
  );
}
