import assert from 'node:assert/strict';
import { createHash, randomBytes } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { until } from './programs.mjs';
import { ACCOUNT, addBuoy, transfer } from './sample-site.mjs';

function postForm({ url }, path, form) {
  return fetch(`${url}/auth/${path}`, {
    method: 'POST',
    headers: { origin: url, 'content-type': 'application/json' },
    body: JSON.stringify(form),
  });
}

/** The drawer's sign-in through nginx, which takes its three calls to the replicas in turn. */
export async function signIn({ url }) {
  const reply = await postForm({ url }, 'sign-in', { ...ACCOUNT, login: ACCOUNT.email });
  assert.equal(reply.status, 204);

  const verifier = randomBytes(32).toString('hex');
  const client = { client_id: 'tern', redirect_uri: `${url}/auth/callback` };
  const query = new URLSearchParams({
    ...client,
    response_type: 'code',
    scope: 'openid profile email',
    resource: 'urn:tern:api',
    code_challenge: createHash('sha256').update(verifier).digest('base64url'),
    code_challenge_method: 'S256',
  });
  const cookies = reply.headers.getSetCookie().map((cookie) => cookie.split(';')[0]);
  const granted = await fetch(`${url}/auth/oauth2/authorize?${query}`, {
    headers: { cookie: cookies.join('; ') },
    redirect: 'manual',
  });
  const target = granted.headers.get('location') ?? (await granted.json()).url;

  const tokens = await fetch(`${url}/auth/oauth2/token`, {
    method: 'POST',
    headers: { origin: url },
    body: new URLSearchParams({
      ...client,
      grant_type: 'authorization_code',
      code: new URL(target).searchParams.get('code'),
      code_verifier: verifier,
    }),
  });
  return (await tokens.json()).access_token;
}

export async function checkSignIn({ a, b, site }) {
  const token = await signIn(site);
  const getUser = (replica) => replica.call('v1/user', undefined, 'GET', token);

  assert.equal(b.token, a.token, 'The replicas share the operator token.');
  for (const replica of [a, b]) assert.equal((await getUser(replica)).email, ACCOUNT.email);

  await a.call('v1/sign-in/session', undefined, 'DELETE', token);
  await assert.rejects(getUser(b), /answered 401/);

  // Six each, against a limit of ten.
  const wrong = { login: 'nobody@example.org', password: 'Mistyped-1' };
  const replies = await Promise.all(
    Array.from({ length: 12 }, (_, index) => postForm([a, b][index % 2], 'sign-in', wrong)),
  );
  assert.deepEqual(replies.map(({ status }) => status).sort(), [...Array(10).fill(401), 429, 429]);
}

export async function checkCachesAndFiles({ a, b, site }) {
  const listAsVisitor = async () => (await fetch(`${b.url}/api/v1/obs-datasets`)).text();

  await listAsVisitor();
  await addBuoy(a, 'crossing');
  // Sooner than the minute after which the cache would have run out by itself.
  await until('the cache is emptied', async () => /crossing/.test(await listAsVisitor()), 30_000);

  const { id } = await site.call('v1/datasets', { organization_id: 34, title: 'Large' });
  const path = `v1/datasets/${id}/files?filename=large.nc`;
  const content = randomBytes(9 * 1024 * 1024);

  await transfer(site, 'PUT', path, content);
  for (const replica of [a, b]) {
    assert.ok(content.equals(await transfer(replica, 'GET', path)));
    assert.ok(!existsSync(join(replica.dataDir, 'blobs')));
  }
  return path;
}

export async function checkWorkRunsOnce({ a, b, site, feed }, postgres) {
  const outboxes = [a, b].map(({ dataDir }) => join(dataDir, 'outbox'));
  const states = "select state from pgboss.job where name = 'send-reset-code'";

  await postForm(site, 'password/forgot', { login: ACCOUNT.email });
  await until('the job is done', async () => (await postgres.query(states)) === 'completed');
  assert.equal(outboxes.filter(existsSync).flatMap((folder) => readdirSync(folder)).length, 1);

  await until('the feed is polled', () => feed.askers.size);
  assert.equal(feed.askers.size, 1);
}
