import helmet from '@fastify/helmet';
import type { Settings } from '../settings';
import type { App } from './app-type';

/**
 * What every reply starts with. A page replaces the policy with its own. Under this one a file that
 * is opened in a tab runs nothing: the styles and images are for the browser's own viewer.
 */
export const STRICT_HEADERS = {
  'content-security-policy':
    "default-src 'none'; style-src 'unsafe-inline'; img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'",
  'permissions-policy': 'camera=(), microphone=(), usb=(), geolocation=(self)',
  'x-content-type-options': 'nosniff',
};

export async function addSecurityHeaders(app: App, { publicUrl }: Settings): Promise<void> {
  // The headers that need HTTPS wait for it.
  const isHttps = publicUrl?.startsWith('https:') ?? false;

  await app.register(helmet, {
    contentSecurityPolicy: false,
    strictTransportSecurity: isHttps && { includeSubDomains: false },
    crossOriginOpenerPolicy: isHttps,
    originAgentCluster: isHttps,
    crossOriginResourcePolicy: { policy: 'cross-origin' },
    referrerPolicy: { policy: 'strict-origin-when-cross-origin' },
  });
  app.addHook('onRequest', async (_request, reply) => void reply.headers(STRICT_HEADERS));
}
