import {
  isReservedPlatformId,
  isWellEncoded,
  links,
  matchRoute,
  pathSegments,
} from '@tern/shared/domain';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { HttpProblem } from '../../infra/errors';
import type { Feature } from '../../infra/http';
import { serveReleasedFiles, watchRemotes } from '../releases';
import { serveAdFrames } from './ad-frames';
import { readTemplate } from './builds';
import { contrastWarnings } from './contrast';
import { fillHtml } from './fill-html';
import { filterTags } from './filter-tags';
import { createFirstPaint } from './first-paint';
import { openSite } from './open-site';
import { findPreviewPicture } from './preview-picture';
import { securityPolicy } from './security-policy';
import { contactWarnings, describeSite } from './site';
import { serveFiles } from './static-files';
import { serveWebcamFrame } from './webcam-frame';

const FILE_FOLDERS = ['assets', 'basemap', 'brand', 'data', 'remotes'];

export const DOCUMENT_PATHS = [
  '/brand/brand.json',
  '/data/favorites.json',
  '/data/platforms.json',
  '/data/weather.json',
  '/site.json',
  '/remotes.json',
] as const;

/** Whether the shell has a page here. It shows its not-found screen for the rest. */
function isPage(pathname: string, productSlug: string): boolean {
  const [first, ...rest] = pathSegments(pathname);

  if (!isWellEncoded(pathname)) return false;
  if (first === undefined || pathname === links.logIn() || matchRoute(pathname, productSlug))
    return true;
  return first === 'platforms'
    ? rest.length <= 1
    : rest.length === 0 && !isReservedPlatformId(first);
}

export const pagesFeature: Feature = async (app, services) => {
  const { settings } = services;
  const { siteDir, brandFolder } = openSite(settings);
  const { brand } = brandFolder;
  const site = describeSite(settings);
  const tags = filterTags(brand);
  const paintFirst = createFirstPaint(services, { siteDir, brand, site });
  const readRemotes = await watchRemotes(services);

  services.messages.setBrand(brand);
  for (const warning of [...contrastWarnings(brand.colors), ...contactWarnings(settings)]) {
    services.log.warn(warning);
  }

  const documents: Record<(typeof DOCUMENT_PATHS)[number], () => unknown> = {
    '/brand/brand.json': () => brand,
    '/data/favorites.json': () => tags.favorites,
    '/data/platforms.json': () => tags.platforms,
    '/data/weather.json': () => tags.weather,
    '/site.json': () => site,
    '/remotes.json': readRemotes,
  };

  for (const [path, read] of Object.entries(documents)) {
    app.get(
      path,
      { config: { access: 'public' }, schema: { hide: true } },
      async (_request, reply) => reply.header('cache-control', 'no-cache').send(await read()),
    );
  }
  await serveFiles(app, siteDir, brandFolder);
  serveReleasedFiles(app, services.blobs);
  serveAdFrames(app, settings);
  serveWebcamFrame(app);

  async function sendPage(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const address = new URL(`http://site${request.originalUrl}`);
    const { pathname, searchParams } = address;

    if (
      !['GET', 'HEAD'].includes(request.method) ||
      FILE_FOLDERS.includes(pathSegments(pathname)[0] ?? '')
    ) {
      throw new HttpProblem(404, `There is nothing to ${request.method} at ${pathname}.`);
    }

    const origin = settings.publicUrl ?? `${request.protocol}://${request.host}`;
    const [template, remotes, firstPaint, picture] = await Promise.all([
      readTemplate(siteDir),
      readRemotes(),
      paintFirst(request, address),
      findPreviewPicture(services, { searchParams, origin, apiUrl: site.apiUrl }),
    ]);
    if (template === null)
      throw new HttpProblem(503, 'The site is not built. Run `npm run build`.');

    const url = settings.publicUrl && settings.publicUrl + request.originalUrl;
    return reply
      .code(isPage(pathname, brand.slug) ? 200 : 404)
      .type('text/html; charset=utf-8')
      .headers({
        'cache-control': 'no-cache',
        vary: 'accept-language, cookie',
        'content-security-policy': securityPolicy(settings, remotes),
      })
      .send(
        fillHtml(template, { boot: { brand, site, remotes }, pathname, url, firstPaint, picture }),
      );
  }

  app.get('/*', { config: { access: 'public' }, schema: { hide: true } }, sendPage);
  app.setNotFoundHandler(sendPage);
};
