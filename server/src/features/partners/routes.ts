import { z } from 'zod';
import { HttpProblem } from '../../infra/errors';
import type { Feature } from '../../infra/http';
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
        response: { 200: { content: { 'image/webp': { schema: z.unknown() } } } },
      },
    },
    async ({ params: { s3_path: file } }, reply) => {
      const blob = LOGO_FILE.test(file) && (await blobs.get(logoKey(file)));
      if (!blob) throw new HttpProblem(404, 'There is no such logo.');

      return reply
        .type('image/webp')
        .header('content-length', blob.bytes)
        .header('cache-control', 'public, max-age=31536000, immutable')
        .send(blob.body);
    },
  );
};
