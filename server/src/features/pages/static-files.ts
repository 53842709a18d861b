import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import { REMOTE_NAMES } from '@tern/shared/domain';
import type { App } from '../../infra/http';
import type { BrandFolder } from './brand';
import { buildFolder } from './builds';

const PUBLIC = { config: { access: 'public' }, schema: { hide: true } } as const;

/** For files whose name changes with their content. */
const FOR_GOOD = { maxAge: '1y', immutable: true };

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
    ...REMOTE_NAMES.map((name) => ({
      prefix: `/remotes/${name}/`,
      root: buildFolder(siteDir, name),
      caching: FOR_GOOD,
    })),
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

  for (const file of new Set(files)) {
    // An SVG opened by itself could run scripts.
    app.get(`/brand/${file}`, PUBLIC, (_request, reply) =>
      reply.header('content-security-policy', 'sandbox').sendFile(file, folder, { maxAge: '5m' }),
    );
  }
}
