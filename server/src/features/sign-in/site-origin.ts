import type { FastifyRequest } from 'fastify';
import { HttpProblem } from '../../infra/errors';
import type { Settings } from '../../infra/settings';

const LOOPBACK_ADDRESS = /^(localhost|(::ffff:)?127(\.\d{1,3}){3}|::1)$/;
const LOOPBACK_ORIGIN = /^http:\/\/(localhost|127(\.\d{1,3}){3}|\[::1\])(:\d{1,5})?$/;
const PROXY_HEADERS = ['forwarded', 'x-forwarded-for', 'x-forwarded-host', 'x-real-ip'];

export function isLoopbackOrigin(origin: string): boolean {
  return LOOPBACK_ORIGIN.test(origin) && URL.canParse(origin);
}

/** The provider's one origin. A site on this machine alone has none, as it goes by several names. */
export function fixedOrigin({ publicUrl, apiUrl }: Settings): string | undefined {
  if (apiUrl) return new URL(apiUrl).origin;

  const origin = publicUrl && new URL(publicUrl).origin;

  return origin && !isLoopbackOrigin(origin) ? origin : undefined;
}

/** Where the built-in provider is, for this request. No other Host header is believed. */
export function siteOrigin(settings: Settings, request: FastifyRequest): string {
  const asked = `http://${request.headers.host}`;
  const origin = fixedOrigin(settings) ?? (isLoopbackOrigin(asked) && new URL(asked).origin);
  if (origin) return origin;

  throw new HttpProblem(421, 'To sign in at this address, the operator must set TERN_PUBLIC_URL.');
}

/** Where the pages are. It is the provider's origin too, unless the API has one of its own. */
export function pagesOrigin({ publicUrl, apiUrl }: Settings, providerOrigin: string): string {
  return apiUrl && publicUrl ? new URL(publicUrl).origin : providerOrigin;
}

/** Whether this is a demo that only its own machine can reach, and that machine is asking. */
export function isLoopbackDemo(settings: Settings, request: FastifyRequest): boolean {
  return (
    settings.kind === 'demo' &&
    settings.publicUrl === undefined &&
    settings.trustedProxies === 0 &&
    LOOPBACK_ADDRESS.test(settings.host) &&
    LOOPBACK_ADDRESS.test(request.socket.remoteAddress ?? '') &&
    isLoopbackOrigin(`http://${request.headers.host}`) &&
    PROXY_HEADERS.every((name) => request.headers[name] === undefined)
  );
}
