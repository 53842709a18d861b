import { existsSync } from 'node:fs';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import { REMOTE_NAMES } from '@tern/shared/domain';
import { STRICT_HEADERS, type App } from '../../infra/http';
import { buildFolder } from '../../infra/site-folder';
import { lastBuildFolder } from '../releases';
import type { BrandFolder } from './brand';

const PUBLIC = { config: { access: 'public' }, schema: { hide: true } } as const;

/** For files whose name changes with their content. */
const FOR_GOOD = { maxAge: '1y', immutable: true };

export const SERVICE_WORKER_PATH = '/service-worker.js';

/** Serves the builds, the base map and the brand's files. */
export async function serveFiles(
  app: App,
  siteDir: string,
  { folder, files }: BrandFolder,
): Promise<void> {
  const shell = buildFolder(siteDir, 'shell');
  const mounts = [
    { prefix: '/assets/', root: join(shell, 'assets'), caching: FOR_GOOD },
    { prefix: '/basemap/', root: join(shell, 'basemap'), caching: { maxAge: '1d' } },
  ];

  await app.register(fastifyStatic, {
    serve: false,
    preCompressed: true,
    index: false,
    dotfiles: 'ignore',
  });

  for (const { prefix, root, caching } of mounts) {
    app.get<{ Params: { '*': string } }>(`${prefix}*`, PUBLIC, (request, reply) =>
      reply.sendFile(request.params['*'], root, caching),
    );
  }

  // A worker's own policy governs the requests that it passes on.
  app.get(SERVICE_WORKER_PATH, PUBLIC, (_request, reply) =>
    reply
      .headers({
        'cache-control': 'no-cache',
        'content-security-policy': `${STRICT_HEADERS['content-security-policy']}; connect-src 'self'`,
      })
      .sendFile(SERVICE_WORKER_PATH, shell, { cacheControl: false }),
  );

  for (const name of REMOTE_NAMES) {
    app.get<{ Params: { '*': string } }>(`/remotes/${name}/*`, PUBLIC, ({ params }, reply) => {
      const current = buildFolder(siteDir, name);
      // A tab that was open during a build in this checkout still asks for the last one's files.
      const root = existsSync(join(current, params['*']))
        ? current
        : lastBuildFolder(siteDir, name);

      return reply.sendFile(params['*'], root, FOR_GOOD);
    });
  }

  for (const file of new Set(files)) {
    // An SVG opened by itself could run scripts.
    app.get(`/brand/${file}`, PUBLIC, (_request, reply) =>
      reply.header('content-security-policy', 'sandbox').sendFile(file, folder, { maxAge: '5m' }),
    );
  }
}
