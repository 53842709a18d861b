import { createHash, randomUUID } from 'node:crypto';
import type { InjectOptions } from 'fastify';
import type { TestApp } from '../../../testing';

export const PASSWORD = 'Lake-effect';

/** One browser's cookies, and the calls that the shell makes with them. */
export function openBrowser({ app }: TestApp, origin = 'http://localhost:8080') {
  const cookies: Record<string, string> = {};
  const redirectUri = `${origin}/auth/callback`;

  async function send(options: InjectOptions) {
    const headers = { host: new URL(origin).host, ...options.headers };
    const reply = await app.inject({ ...options, headers, cookies });

    for (const { name, value } of reply.cookies) cookies[name] = value;
    return reply;
  }

  const post = (path: string, payload: object = {}) =>
    send({ method: 'POST', url: `/auth/${path}`, payload, headers: { origin } });

  async function authorize(change: Record<string, string> = {}) {
    const verifier = randomUUID() + randomUUID();
    const query = {
      client_id: 'tern',
      response_type: 'code',
      redirect_uri: redirectUri,
      scope: 'openid profile email',
      resource: 'urn:tern:api',
      prompt: 'none',
      code_challenge: createHash('sha256').update(verifier).digest('base64url'),
      code_challenge_method: 'S256',
      ...change,
    };
    const { headers } = await send({ url: '/auth/oauth2/authorize', query });
    const answer = new URL(headers.location!, origin);

    return { verifier, answer, code: answer.searchParams.get('code') };
  }

  const exchange = ({ code, verifier }: { code: string | null; verifier: string }) =>
    send({
      method: 'POST',
      url: '/auth/oauth2/token',
      headers: { origin, 'content-type': 'application/x-www-form-urlencoded' },
      payload: String(
        new URLSearchParams({
          grant_type: 'authorization_code',
          client_id: 'tern',
          redirect_uri: redirectUri,
          code: code ?? '',
          code_verifier: verifier,
        }),
      ),
    });

  /** Nothing, when the cookie holds no session. */
  async function token(): Promise<string | undefined> {
    const grant = await authorize();

    return grant.code ? (await exchange(grant)).json().access_token : undefined;
  }

  async function signIn(login: string, password = PASSWORD) {
    expect((await post('sign-in', { login, password })).statusCode).toBe(204);
    return (await token())!;
  }

  return { send, post, authorize, exchange, token, signIn };
}

export function getUser({ app }: TestApp, token: string | undefined) {
  return app.inject({ url: '/api/v1/user', headers: { authorization: `Bearer ${token}` } });
}

export async function addAccount(site: TestApp, username: string) {
  const email = `${username}@example.org`;
  const reply = await site.post('/api/v1/accounts', { email, username, password: PASSWORD });

  expect(reply.statusCode).toBe(201);
  return { email, username, userId: reply.json().user_id as number };
}

/** The newest message to this address, once the jobs have run. */
export async function lastLetter(site: TestApp, to: string) {
  await site.runJobs();
  return (await site.services.messages.outbox.list(100)).find((message) => message.to === to);
}
