import fc from 'fast-check';
import { datasetId, type Scene } from '../../../server/src/testing/permissions/scene';
import { frameFolder } from '../../../shared/src/domain';
import { damagedJson, damagedText } from './damage';
import { explore } from './explore';
import { FRAME_TIME } from './overlays';
import { header } from './requests';
import type { Site } from './site';

const LONGEST_ADDRESS = 8000;

/** A path that is kept, and what follows it. `ID` stands for a platform with readings. */
// prettier-ignore
const ADDRESSES: Record<string, [cases: number, start: string, rests: string[]]> = {
  'ERDDAP queries': [600, '/erddap/tabledap/obs_ID.', [
    'csv?time,wind_speed&time>=2024-07-01T00:00:00Z&time<=now-1day&wind_speed!=NaN',
    'json?time,latitude,wind_speed&time>max(time)-2days&latitude<44.5&orderByMax("time")',
    'csvp?wind_speed&time>1719792000&distinct()&orderBy("wind_speed")',
    'html?period=dates&from=2024-07-01&to=2024-07-02&variable=wind_speed&flags=1&type=csv&download=1',
    'dds?time', 'das',
  ]],
  "ERDDAP's lists": [200, '/erddap/', [
    'search/advanced.csv?searchFor=drifter -pier&minLat=41&maxLon=-80&minTime=2024-01-01T00:00:00Z&maxTime=now&page=1&itemsPerPage=10',
    'search/index.html?searchFor="drifter 43"', 'info/obs_ID/index.json', 'info/obs_ID/index.html',
    'tabledap/allDatasets.csv?datasetID,minTime&datasetID="obs_ID"',
  ]],
  "the catalogue's queries": [200, '/api/opensearch?', [
    'q=survey&from=1&size=10&esdsl={"query":{"bool":{"must":[{"query_string":{"query":"survey"}},{"match_all":{}}]}}}',
  ]],
  'pages and files': [200, '/', [
    'map?coords=-87,43,8&platform=45007&share=abc', 'data-console/ID/parameter/1', 'platforms/45007',
    'assets/main.js', 'remotes/mfe-map/remote.json', 'brand/brand.json', 'api/v1/unsubscribe/a.b',
  ]],
  'overlays': [150, '/api/v1/', [
    `forecast/files/latest/${frameFolder(FRAME_TIME)}/leofs-temp.pbf`, 'forecast/point?latitude=42.15&longitude=-81.4',
    'bathymetry/tiles/VERSION/8/70/94.pbf',
  ]],
  'OpenID Connect': [100, '/auth/', [
    'oauth2/authorize?client_id=tern&response_type=code&scope=openid&prompt=none&redirect_uri=/auth/callback&state=a&max_age=1',
    'oauth2/userinfo', 'callback?code=a&state=b',
  ]],
};

const login = 'nobody';
const password = 'Long enough 4 a test';
const sign_up_id = '6f1c1f0e-52a1-4c47-9d55-0c5b7e1f4a10';

const FORMS = {
  'sign-in': { login, password },
  'sign-up': {
    username: 'pier',
    given_name: 'A',
    family_name: 'B',
    email: 'a@example.org',
    password,
  },
  'sign-up/resend': { sign_up_id },
  'sign-up/confirm': { sign_up_id, code: '123456' },
  'password/forgot': { login },
  'password/reset': { login, code: '123456', password },
  demo: { username: 'visitor' },
};

/** As a browser sends it: what HTTP forbids is encoded, and the rest is left as it is. */
const asSent = (text: string) =>
  Buffer.from(text)
    .toString()
    .replace(/[^!-~]|#/gu, encodeURIComponent);

export function fuzzPages(open: () => [Site, Scene]) {
  test.each(Object.keys(ADDRESSES))('%s', async (name) => {
    const [site, scene] = open();
    const [cases, start, rests] = ADDRESSES[name];
    const id = await datasetId(scene);
    const { tiles } = (await site.t.get('/api/v1/bathymetry')).json();
    const named = (text: string) =>
      text.replace(/(?<=[_/])ID/g, String(id)).replace('VERSION', tiles.split('/').at(-4));
    const inputs = fc.tuple(
      damagedText(rests.map(named), LONGEST_ADDRESS),
      fc.array(header, { maxLength: 1 }),
    );

    await explore(name, cases, inputs, ([rest, headers]) =>
      site.send({
        method: 'GET',
        url: (named(start) + asSent(rest)).replace(/^[/\\]+/, '/'),
        headers: Object.fromEntries(headers),
      }),
    );
  });

  function fuzzForm(url: string, type: string, bodies: fc.Arbitrary<string>) {
    test(`POST ${url}`, () =>
      explore(`POST ${url}`, 25, bodies, (payload) =>
        open()[0].send({ method: 'POST', url, headers: { 'content-type': type }, payload }),
      ));
  }

  for (const [name, fields] of Object.entries(FORMS)) {
    fuzzForm(`/auth/${name}`, 'application/json', damagedJson(fields));
  }
  fuzzForm(
    '/auth/oauth2/token',
    'application/x-www-form-urlencoded',
    damagedText([
      'grant_type=authorization_code&client_id=tern&code=a&code_verifier=b&redirect_uri=c',
    ]),
  );
}
