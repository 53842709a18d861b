import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { apiCaller, startTern } from '../support/servers.mjs';
import { atEnd, freePorts } from './programs.mjs';
import { startNginx } from './services.mjs';

/** Stands in for NDBC. It has no files, and notes which replicas ask. */
async function startEmptyFeed() {
  const askers = new Set();
  const server = createServer(({ url }, response) => {
    askers.add(url.split('/')[1]);
    response.writeHead(404).end();
  });

  await once(server.listen(0, '127.0.0.1'), 'listening');
  atEnd(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, askers };
}

/** Two replicas behind nginx, each on a new folder. The one that replaces the first drains at a stop. */
export async function startCluster(scratch, settings) {
  const [port, ...replicaPorts] = await freePorts(3);
  const feed = await startEmptyFeed();

  async function startReplica(name, replicaPort) {
    const replica = await startTern(['--live', '--feeds', 'ndbc', '--port', String(replicaPort)], {
      ...settings,
      TERN_DATA_DIR: join(scratch, name),
      TERN_PUBLIC_URL: `http://127.0.0.1:${port}`,
      TERN_TRUSTED_PROXIES: '1',
      TERN_DRAIN_SECONDS: name === 'c' ? '2' : '0',
      TERN_LOG_FORMAT: 'json',
      TERN_LOG_LEVEL: 'debug',
      TERN_NDBC_URL: `${feed.url}/${name}`,
    });

    atEnd(replica.stop);
    return replica;
  }

  const [a, b] = await Promise.all([
    startReplica('a', replicaPorts[0]),
    startReplica('b', replicaPorts[1]),
  ]);
  const url = await startNginx(scratch, port, replicaPorts);

  return {
    a,
    b,
    site: { url, token: a.token, call: apiCaller(url, a.token) },
    feed,
    replaceA: () => startReplica('c', replicaPorts[0]),
  };
}

/** Collects a live stream's events. Like a page, it connects again whenever the stream is lost. */
export function listenLive(url) {
  const stop = new AbortController();
  const listener = { events: [], connections: 0 };

  async function listen() {
    const { ok, body } = await fetch(`${url}/api/v1/live`, { signal: stop.signal });
    let rest = '';

    if (ok) listener.connections++;
    for await (const text of body.pipeThrough(new TextDecoderStream())) {
      const lines = (rest + text).split('\n');

      rest = lines.pop();
      for (const line of lines) {
        if (line.startsWith('data: ')) listener.events.push(JSON.parse(line.slice(6)));
      }
    }
  }

  function connect() {
    const again = () => stop.signal.aborted || setTimeout(connect, 200);

    listen().then(again, again);
  }

  connect();
  atEnd(() => stop.abort());
  return listener;
}
