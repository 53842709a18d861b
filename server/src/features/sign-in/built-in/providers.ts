import type { FastifyRequest } from 'fastify';
import type { Services } from '../../../infra/services';
import { remember } from '../remember';
import { siteOrigin } from '../site-origin';
import type { Provider } from './provider';
import type { Secrets } from './secrets';

export type ProviderFor = (request: FastifyRequest, isFederating?: boolean) => Promise<Provider>;

/** A site on this machine has a few origins, but a caller may name any port. */
const MAX_KEPT = 8;

/**
 * better-auth loads at the first sign-in, which keeps it out of the server's start. Federation has
 * an instance apart, as that one waits for the other provider's discovery document.
 */
export function lazyProviders(services: Services, secrets: () => Promise<Secrets>): ProviderFor {
  const kept = new Map<string, () => Promise<Provider>>();

  return (request, isFederating = false) => {
    const origin = siteOrigin(services.settings, request);
    const key = `${origin} ${isFederating}`;
    const load =
      kept.get(key) ??
      remember(async () => {
        const { createProvider } = await import('./provider');
        return createProvider(services, await secrets(), origin, isFederating);
      });

    if (!kept.has(key) && kept.size >= MAX_KEPT) kept.clear();
    kept.set(key, load);
    return load();
  };
}
