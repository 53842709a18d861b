import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { text } from 'node:stream/consumers';
import { loadSecrets } from '../../../server/src/features/sign-in/built-in/secrets';
import type { Feature } from '../../../server/src/infra/http';
import { SETTING_NAMES, readSettings, variableName } from '../../../server/src/infra/settings';
import { startLocalServer } from '../../../server/src/infra/testing/local-server';
import { createTestApp } from '../../../server/src/testing';
import { watchWrites } from '../../../server/src/testing/watch-writes';
import { check, Finding } from './explore';

const ERRORS = 'tracing:fastify.request.handler:error';

/** A refused attempt is meant to be counted. */
const COUNTERS = ['public.sign_in_attempts'];

/** Scheduled jobs are queued, and a key's last use is noted once a minute. */
const BY_THE_CLOCK = /^pgboss\.|^public\.ingest_keys$/;

/** The settings whose default is a real service. */
const SERVICE_URLS = SETTING_NAMES.filter((name) =>
  /^https?:/.test(String(readSettings({})[name])),
);

export interface Request {
  method: string;
  url: string;
  headers?: Record<string, string>;
  payload?: string | Buffer;
}

export type Site = Awaited<ReturnType<typeof openSite>>;

/** The real app, in this process, on a scratch database. `fetch` is replaced, and never connects. */
export async function openSite(features: Feature[] = []) {
  let calls = 0;
  const standIn = await startLocalServer((_request, response) => {
    calls += 1;
    response.writeHead(404).end();
  });
  const fetching = jest.spyOn(globalThis, 'fetch').mockImplementation(async () => {
    calls += 1;
    return new Response(null, { status: 404 });
  });

  const t = await createTestApp({
    features,
    env: {
      TERN_LOG_LEVEL: 'silent',
      TERN_MAX_SIGN_IN_ATTEMPTS: '1000000',
      ...Object.fromEntries(SERVICE_URLS.map((name) => [variableName(name), standIn.url])),
    },
  });

  // Any first token makes the site's keys, and issue reports need someone to go to.
  await loadSecrets(t.db);
  await t.addUser({ siteAdmin: true });

  const changes = await watchWrites(t);

  // A 500 keeps its cause from the caller. Fastify tells it on this channel.
  let lastError: Error | undefined;
  const keepError = ({ error }) => void (lastError = error);
  subscribe(ERRORS, keepError);

  /** Resolves to whether the request was accepted, and throws what is wrong with the answer. */
  async function send(
    request: Request,
    { mayFetch = false, repeats = 2, isAlone = true } = {},
  ): Promise<boolean> {
    const isWatched = request.method !== 'GET' && isAlone;

    if (isWatched) await changes();
    [calls, lastError] = [0, undefined];

    const reply = await t.app.inject({ ...request, payloadAsStream: true });
    const { statusCode: status, headers } = reply;
    const isEndless = String(headers['content-type']).includes('event-stream');
    const body = isEndless ? '' : await text(reply.stream());

    if (status >= 500) {
      const { message = body, stack } = (lastError ?? {}) as Partial<Error>;

      throw Object.assign(new Finding(`${status}: ${message}`), { stack });
    }
    check(mayFetch || calls === 0, 'The server called out');
    check('content-security-policy' in headers, 'The reply has no policy');
    if (status < 400) return true;

    if (request.url.startsWith('/api/') && !headers['content-encoding']) {
      check(/"detail":"[^"]|^<!doctype/.test(body), `A ${status} names no cause`);
    }

    const written = isWatched ? (await changes()).filter((name) => !COUNTERS.includes(name)) : [];

    // What the call itself wrote would be written again.
    if (repeats > 0 && written.length > 0 && written.every((name) => BY_THE_CLOCK.test(name))) {
      return send(request, { mayFetch, repeats: repeats - 1 });
    }
    check(written.length === 0, `A ${status} changed ${written.join(', ')}`);
    return false;
  }

  return {
    t,
    send,
    /** The only address that a case may name. */
    standInUrl: `${standIn.url}/erddap/tabledap/pier.html`,
    async close() {
      unsubscribe(ERRORS, keepError);
      await Promise.all([t.close(), standIn.close()]);
      fetching.mockRestore();
    },
  };
}
