import type { FastifyRequest } from 'fastify';
import { readSettings } from '../../infra/settings';
import { outsideProvider } from './provider-settings';
import { isLoopbackDemo, pagesOrigin, siteOrigin } from './site-origin';

const request = (headers = {}, remoteAddress = '127.0.0.1') =>
  ({
    headers: { host: 'localhost:8080', ...headers },
    socket: { remoteAddress },
  }) as FastifyRequest;

test('demo accounts are offered on the machine itself', () => {
  for (const host of ['localhost:8080', '127.0.0.1:9', '[::1]:8080']) {
    expect(isLoopbackDemo(readSettings({}), request({ host }))).toBe(true);
  }
});

test.each([
  ['real data', { TERN_MODE: 'empty' }, request()],
  ['a public address', { TERN_PUBLIC_URL: 'https://example.org' }, request()],
  ['listening beyond loopback', { TERN_HOST: '0.0.0.0' }, request()],
  ['another machine', {}, request({}, '192.0.2.1')],
  ['a proxy', {}, request({ 'x-forwarded-for': '192.0.2.1' })],
  ['another name for this machine', {}, request({ host: 'localhost.example.org' })],
])('and not with %s', (_name, env, asked) => {
  expect(isLoopbackDemo(readSettings(env), asked)).toBe(false);
});

test('a public address is the issuer, whatever the request says', () => {
  const settings = readSettings({ TERN_PUBLIC_URL: 'https://example.org/' });

  expect(siteOrigin(settings, request())).toBe('https://example.org');
});

test('an outside provider names the setting that it lacks', () => {
  const settings = readSettings({ TERN_OIDC_ISSUER: 'https://example.org' });

  expect(() => outsideProvider(settings)).toThrow('TERN_OIDC_ISSUER needs TERN_OIDC_CLIENT_ID.');
});

test('with an API on its own origin, the provider is there and the pages are not', () => {
  const env = { TERN_API_URL: 'https://api.example.org/api' };
  const settings = readSettings({ ...env, TERN_PUBLIC_URL: 'https://example.org' });
  const origin = siteOrigin(settings, request());

  expect([origin, pagesOrigin(settings, origin)]).toEqual([
    'https://api.example.org',
    'https://example.org',
  ]);
  expect(() => readSettings(env)).toThrow('TERN_API_URL needs TERN_PUBLIC_URL');
});
