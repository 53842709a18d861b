import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

const page = (body: string) => `<!doctype html><html lang="en"><title>Stand-in</title>${body}`;

/** Fills each tag, as a network's loader does, and says whether it could reach the site. */
const AD_LOADER = `
const canRead = (read) => { try { read(); return true; } catch { return false; } };
const isApart = !canRead(() => parent.document) && !canRead(() => localStorage);

for (const tag of document.querySelectorAll('[data-ad]')) {
  tag.style.height = '90px';
  tag.textContent = tag.dataset.ad + (isApart ? ', kept apart' : ', inside the site');
}`;

const REPLIES = {
  '/ads.js': ['text/javascript', AD_LOADER],
  '/give': [
    'text/html',
    page(
      '<form method="post" action="/gift"><label>Amount <input name="amount"></label><button>Give</button></form>',
    ),
  ],
  '/gift': ['text/html', page('<h1>Thank you</h1>')],
  '/feedback': ['text/html', page('<h1>Feedback form</h1>')],
};

/** One loopback server in the place of every outside service. It keeps the calls that it gets. */
export async function startStandIn() {
  const calls: { path: string; headers: Record<string, unknown>; body: string }[] = [];

  const server = createServer(async (request, response) => {
    const [path] = request.url!.split('?');
    const [type, reply] = REPLIES[path] ?? ['application/json', '{}'];

    calls.push({ path, headers: request.headers, body: await text(request).catch(() => '') });
    response.writeHead(200, { 'content-type': type, 'access-control-allow-origin': '*' });
    response.end(reply);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    callsTo: (path: string) => calls.filter((call) => call.path === path),
    forgetCalls: () => void calls.splice(0),
    async stop() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}
