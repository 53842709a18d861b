import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';

const PACKET_BYTES = 1460;

/** Paces replies that share one link, packet by packet. */
function sharedLink(bytesPerSecond) {
  let freeAtMs = 0;

  return async function* pace(chunks) {
    for await (const chunk of chunks) {
      for (let at = 0; at < chunk.length; at += PACKET_BYTES) {
        const packet = chunk.subarray(at, at + PACKET_BYTES);

        freeAtMs = Math.max(freeAtMs, performance.now()) + (packet.length / bytesPerSecond) * 1000;
        if (freeAtMs - performance.now() > 1) await sleep(freeAtMs - performance.now());
        yield packet;
      }
    }
  };
}

/**
 * A loopback proxy that stands for the signal between a browser and a server. Unlike a page's
 * throttling or `page.route`, it also holds for a service worker's requests.
 */
export async function startSignal(serverUrl) {
  let state = {};
  let pace = sharedLink(Infinity);

  const proxy = createServer(async (request, response) => {
    const { fault, latencyMs = 0, changed } = state;
    const { method, url, headers } = request;

    if (fault === 'hang') return;
    if (fault === 'gone') return void request.socket.destroy();
    if (fault === 'bad gateway') return void response.writeHead(502).end('Bad Gateway');
    if (changed?.test(url)) delete headers['if-none-match'];

    await sleep(latencyMs);
    try {
      const passed = request.pipe(forward(serverUrl + url, { method, headers }));
      const [reply] = await once(passed, 'response');

      response.on('close', () => reply.destroy());
      response.writeHead(reply.statusCode, reply.headers).flushHeaders();
      await pipeline(reply, pace, response);
    } catch {
      response.destroy();
    }
  });

  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    /**
     * `fault` is 'gone', 'hang' or 'bad gateway'. A request that hangs does so for good.
     * Paths that match `changed` are sent whole, as if the browser's copy were out of date.
     */
    set(next) {
      state = next;
      pace = sharedLink(next.bytesPerSecond ?? Infinity);
      if (next.fault) proxy.closeAllConnections();
    },
    stop() {
      proxy.close();
      proxy.closeAllConnections();
    },
  };
}
