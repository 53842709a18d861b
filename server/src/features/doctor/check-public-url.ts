import { createHmac } from 'node:crypto';
import { errorMessage } from '../../infra/errors';
import type { App } from '../../infra/http';
import type { Services } from '../../infra/services';
import { isLoopbackHost, isPublicSite } from '../../infra/settings/exposure';
import { isSameToken } from '../access';
import { examine, ok, problem, warning, type Finding } from './finding';

const ECHO_PATH = '/v1/doctor/echo';
const PROOF_HEADER = 'x-tern-doctor';
const PROXIES_HEADER = 'x-tern-proxies';

/** Every replica can make it. It is not the token, as a mistyped URL would give that away. */
function proofOf({ operatorToken }: Services): string {
  return createHmac('sha256', operatorToken).update('doctor').digest('hex');
}

/** Tells this site's doctor, and nobody else, how many proxies its request has passed. */
export function addEchoRoute(api: App, services: Services): void {
  api.get(
    ECHO_PATH,
    { config: { access: 'public' }, schema: { hide: true } },
    ({ headers }, reply) => {
      if (!isSameToken(String(headers[PROOF_HEADER]), proofOf(services))) {
        return reply.header('cache-control', 'no-store').callNotFound();
      }

      const proxies = headers['x-forwarded-for']?.toString().split(',').length ?? 0;
      return reply.headers({ 'cache-control': 'no-store', [PROXIES_HEADER]: proxies }).send();
    },
  );
}

async function ask(url: string, options: RequestInit): Promise<Response> {
  const reply = await fetch(url, { ...options, redirect: 'manual' }).catch((error: Error) => {
    throw new Error(`${url} cannot be reached: ${errorMessage(error.cause ?? error)}`);
  });

  await reply.body?.cancel();
  return reply;
}

export function checkPublicUrl(services: Services): Promise<Finding> {
  const { settings } = services;
  const { publicUrl, trustedProxies } = settings;
  const advice =
    'Check TERN_PUBLIC_URL, its DNS record and certificate, and that the proxy passes every path to this server.';

  return examine('Public URL', advice, async (signal) => {
    if (!publicUrl) {
      return isPublicSite(settings)
        ? problem(
            'None is set, so people on other machines cannot sign in.',
            'Set TERN_PUBLIC_URL to the address that people use.',
          )
        : ok('None is set, and the site serves this machine alone.');
    }

    const { status, headers } = await ask(`${publicUrl}/`, { signal });
    const target = headers.get('location');

    if (target) return problem(`${publicUrl} redirects to ${target}`, advice);
    if (status !== 200) return problem(`${publicUrl} answers with status ${status}.`, advice);

    const apiUrl = settings.apiUrl?.replace(/\/api$/, '') ?? publicUrl;
    const proof = { [PROOF_HEADER]: proofOf(services) };
    const echo = await ask(`${apiUrl}/api${ECHO_PATH}`, { signal, headers: proof });
    const proxies = echo.headers.get(PROXIES_HEADER);
    const { protocol, hostname } = new URL(publicUrl);

    if (proxies === null) return problem(`${apiUrl} answers, but is not this site.`, advice);
    if (Number(proxies) !== trustedProxies) {
      return problem(
        `Proxies that added to X-Forwarded-For: ${proxies}. TERN_TRUSTED_PROXIES is ${trustedProxies}, so rate limits count the wrong address.`,
        `Set TERN_TRUSTED_PROXIES=${proxies}, or have each proxy add to that header.`,
      );
    }
    if (protocol === 'http:' && !isLoopbackHost(hostname)) {
      return warning(
        `${publicUrl} is not HTTPS, so passwords travel in the clear.`,
        'Put a proxy with a certificate in front, and give TERN_PUBLIC_URL its address.',
      );
    }
    return ok(`${publicUrl} reaches this site.`);
  });
}
