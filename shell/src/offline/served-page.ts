import type { Remotes } from '@tern/shared/contract';
import { PLAIN_PAGE } from './app-cache';

export interface ServedPage {
  response: Response;
  /** Whether it starts the same shell and remotes as this tab runs. */
  isSameBuild: boolean;
}

/** The page that the server gives out now. Rejects if it gives none. */
export async function fetchServedPage(remotes: Remotes): Promise<ServedPage> {
  const served = await fetch(PLAIN_PAGE, { cache: 'no-cache', priority: 'low' });
  const html = await served.text();
  if (!served.ok || !html.includes('id="tern-boot"')) throw new Error('The site sent no page');

  const shell = document.querySelector('script[src^="/assets/main."]')?.getAttribute('src');
  const entries = Object.values(remotes).map(({ entry }) => entry);

  return {
    // A new one, as a browser will not show a response that came by a redirect.
    response: new Response(html, { headers: served.headers }),
    isSameBuild: [shell ?? '', ...entries].every((script) => html.includes(script)),
  };
}
