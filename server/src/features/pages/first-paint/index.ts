import type { Brand, Site } from '@tern/shared/contract';
import type { FastifyRequest } from 'fastify';
import type { Services } from '../../../infra/services';
import { VISITOR } from '../../access';
import { findPlatforms, type Platform } from '../../platforms';
import { chartPicture } from './chart-picture';
import { frame } from './frame';
import { mapPicture } from './map-picture';
import { platformPicture } from './platform-picture';
import { createStaticMap } from './static-map';
import { subjectOf, type Subject } from './subject';
import { visitOf, type Picture, type Visit } from './visit';

export interface FirstPaint {
  html: string;
  /** The platform that the address names, if a visitor may see it. */
  platform?: Platform;
}

/** What a page shows until its scripts arrive, which on a weak signal takes seconds. */
export function createFirstPaint(
  { db, log }: Services,
  { siteDir, brand, site }: { siteDir: string; brand: Brand; site: Site },
): (request: FastifyRequest, address: URL) => Promise<FirstPaint> {
  const drawMap = createStaticMap(siteDir);

  async function draw(
    visit: Visit,
    { page, parameterId }: Subject,
    platform?: Platform,
  ): Promise<Picture | undefined> {
    if (page === 'map' || page === 'landing')
      return mapPicture(visit, drawMap, { isLanding: page === 'landing', selected: platform });
    // That parameter asks for other readings than the usual ones.
    if (!platform || page === 'other' || visit.query.has('collectionStatus')) return undefined;

    return parameterId === undefined
      ? platformPicture(visit, platform)
      : chartPicture(visit, platform, parameterId);
  }

  return async (request, { pathname, searchParams: query }) => {
    const visit = visitOf(request, { brand, site, query });
    const subject = subjectOf(pathname, query);

    try {
      const [platform] = subject.platform ? await findPlatforms(db, VISITOR, subject.platform) : [];

      return { html: frame(visit, await draw(visit, subject, platform)).text, platform };
    } catch (error) {
      log.warn({ err: error }, 'A page was sent without its readings');
      return { html: frame(visit, undefined).text };
    }
  };
}
