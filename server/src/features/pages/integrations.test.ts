import { readSettings } from '../../infra/settings';
import { securityPolicy } from './security-policy';
import { describeSite } from './site';

const OUTSIDE = 'https://outside.example.org';
const ADS = { TERN_AD_LOADER_URL: `${OUTSIDE}/ads.js`, TERN_AD_SIDE_TAG: '<div></div>' };

/** Each outside source of the policy, after its directive. */
const openings = (env) =>
  securityPolicy(readSettings(env))
    .split('; ')
    .flatMap((directive) => {
      const [name, ...sources] = directive.split(' ');

      return sources.filter((source) => /^http|\*/.test(source)).map((one) => `${name} ${one}`);
    });

test.each([
  [{}, []],
  [{ TERN_DONATION_URL: `${OUTSIDE}/give?to=tern` }, ['frame-src']],
  [{ TERN_ANALYTICS_URL: `${OUTSIDE}/api/event` }, ['connect-src']],
  [{ TERN_SENTRY_DSN: 'https://key@outside.example.org/1' }, ['connect-src']],
  [{ TERN_OIDC_ISSUER: `${OUTSIDE}/pool`, TERN_OIDC_CLIENT_ID: 'a' }, ['connect-src', 'frame-src']],
  [{ TERN_FEEDBACK_URL: OUTSIDE, TERN_LEGAL_URL: OUTSIDE, TERN_X_URL: OUTSIDE }, []],
  [ADS, []],
])('with %j the policy opens %j', (env, directives) => {
  expect(openings(env)).toEqual(directives.map((name) => `${name} ${OUTSIDE}`));
});

test("the policy opens to an outside provider's other origins", () => {
  const env = { TERN_OIDC_CLIENT_ID: 'a', TERN_OIDC_ORIGINS: 'https://login.example.org/x' };

  expect(openings({ ...env, TERN_OIDC_ISSUER: OUTSIDE })).toContain(
    'connect-src https://login.example.org',
  );
});

test('a map style opens the policy to any https host, until its origins are listed', () => {
  const style = { TERN_MAP_STYLE_URL: `${OUTSIDE}/style.json` };
  const sources = (env) => new Set(openings(env).map((opening) => opening.split(' ')[1]));

  expect(sources(style)).toEqual(new Set([OUTSIDE, 'https:']));
  expect(sources({ ...style, TERN_MAP_ORIGINS: 'https://tiles.example.org/v1' })).toEqual(
    new Set([OUTSIDE, 'https://tiles.example.org']),
  );
  expect(openings(style).join()).not.toContain('script-src');
});

test('the privacy page is told each service that is set, and no private host', () => {
  const site = describeSite(readSettings({ ...ADS, TERN_SMTP_URL: 'smtp://me:sesame@mail.lan' }));

  expect(site.ads).toEqual({ slots: ['side'] });
  expect(site.outsideServices).toEqual([
    { kind: 'mail', host: null },
    { kind: 'ads', host: 'outside.example.org' },
  ]);
  expect(JSON.stringify(site)).not.toMatch(/sesame|mail\.lan/);
});

test.each([
  [{ TERN_AD_LOADER_URL: OUTSIDE }, 'TERN_AD_SIDE_TAG or TERN_AD_BANNER_TAG'],
  [{ TERN_AD_BANNER_TAG: '<div></div>' }, 'Ads need TERN_AD_LOADER_URL'],
  [{ ...ADS, TERN_AD_SIDE_TAG: '12345' }, 'TERN_AD_SIDE_TAG must be the HTML'],
  [{ TERN_ANALYTICS_DOMAIN: 'example.org' }, 'needs TERN_ANALYTICS_URL'],
  [{ TERN_SENTRY_DSN: 'https://key:secret@example.org/1' }, 'TERN_SENTRY_DSN must be a DSN'],
  [{ TERN_DONATION_URL: '<iframe src="…">' }, 'TERN_DONATION_URL must be an http or https URL'],
  [{ TERN_CONTACT_URL: 'desk@example.org' }, 'TERN_CONTACT_URL must be an http, https or mailto'],
])('%j stops the start with its cause', (env, cause) => {
  expect(() => describeSite(readSettings(env))).toThrow(cause);
});
