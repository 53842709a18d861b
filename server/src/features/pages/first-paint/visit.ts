import type { Brand, Site } from '@tern/shared/contract';
import {
  defaultUnitPreferences,
  withQuery,
  type Clock,
  type UnitPreferences,
} from '@tern/shared/domain';
import { UNITS_COOKIE, parseFavoritesCookie, parseUnitsCookie } from '@tern/shared/scene';
import type { FastifyRequest, LightMyRequestResponse } from 'fastify';
import type { Content } from './html';

/** All that a picture may depend on. */
export interface Visit {
  brand: Brand;
  site: Site;
  query: URLSearchParams;
  units: UnitPreferences;
  /** Obs dataset ids, as the browser tells them. */
  favorites: number[];
  clock: Clock;
  /** Calls this server's API with no credentials, so a picture holds only what anyone may see. */
  ask: (path: string, query?: Parameters<typeof withQuery>[1]) => Promise<LightMyRequestResponse>;
}

export interface Picture {
  content: Content;
  /** The parts that the app must have drawn before the picture leaves. */
  until: ('map' | 'readings' | 'warnings' | 'chart' | 'samples')[];
  /** Whether the app's side menu stands beside it. */
  hasSideMenu?: boolean;
}

const UNITS = new RegExp(`(?:^|; )${UNITS_COOKIE}=([^;]*)`);

function unitsOf({ headers }: FastifyRequest): UnitPreferences {
  const language = /^[\w-]*/.exec(headers['accept-language'] ?? '')?.[0] ?? '';

  return parseUnitsCookie(
    UNITS.exec(headers.cookie ?? '')?.[1] ?? '',
    defaultUnitPreferences(language),
  );
}

export function visitOf(
  request: FastifyRequest,
  { brand, site, query }: Pick<Visit, 'brand' | 'site' | 'query'>,
): Visit {
  return {
    brand,
    site,
    query,
    units: unitsOf(request),
    favorites: parseFavoritesCookie(request.headers.cookie ?? ''),
    clock: { nowSeconds: Date.now() / 1000, cutoffHours: site.oldDataCutoffHours },
    async ask(path, parameters) {
      const url = withQuery(`/api/${path}`, parameters);
      // The call counts against the visitor's own rate limit.
      const reply = await request.server.inject({ url, remoteAddress: request.ip });

      if (reply.statusCode !== 200) throw new Error(`${url} answered ${reply.statusCode}`);
      return reply;
    },
  };
}
