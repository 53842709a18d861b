import type { FastifyRequest } from 'fastify';
import type { Settings } from '../../infra/settings';

export const ERDDAP_PATH = '/erddap';

/** The address that clients are given as their server. */
export function rootOf(request: FastifyRequest, { apiUrl, publicUrl }: Settings): string {
  const server = apiUrl?.replace(/\/api$/, '') ?? publicUrl;

  return (server ?? `${request.protocol}://${request.host}`) + ERDDAP_PATH;
}

/** A tabledap query is not a list of keys and values, so it is taken as it was sent. */
export function rawQuery({ url }: FastifyRequest): string {
  return url.includes('?') ? url.slice(url.indexOf('?') + 1) : '';
}
