import { z } from 'zod';
import type { Feature } from '../../infra/http';
import { PICTURE_REPLY, sendPicture } from '../../infra/images';
import { LOGO_FILE, logoKey } from './logos';

export const partnersFeature: Feature = (api, { blobs }) => {
  api.get(
    '/v1/partners/images/:s3_path',
    {
      config: { access: 'public' },
      schema: {
        tags: ['Platforms'],
        summary: "Read a partner's logo, as WebP",
        description: "Its path is in the platform's summary, and changes with the logo.",
        params: z.object({ s3_path: z.string() }),
        response: PICTURE_REPLY,
      },
    },
    async ({ params: { s3_path: file } }, reply) => {
      const picture = LOGO_FILE.test(file) && (await blobs.read(logoKey(file)));

      return sendPicture(reply, picture, 'logo');
    },
  );
};
