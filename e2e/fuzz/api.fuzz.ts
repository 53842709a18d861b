import fc from 'fast-check';
import type { Caller } from '../../server/src/testing';
import { AUDIENCES, ROLES, type Audience } from '../../server/src/testing/permissions/roles';
import { STOCK, createScene, fill, type Scene } from '../../server/src/testing/permissions/scene';
import { PERMISSIONS } from '../../server/src/testing/permissions/table';
import { explore } from './support/explore';
import { addOverlays } from './support/overlays';
import { fuzzPages } from './support/pages';
import { changesFor, requestFor, type Change } from './support/requests';
import { openSite, type Site } from './support/site';

const CASES_PER_PLACE = 10;
const FEWEST_CASES = 3;

/** Reads come after writes, so that they meet whatever odd things were stored. */
const ORDER = ['POST', 'PUT', 'PATCH', 'GET', 'DELETE'];

// A test of CI holds the permission table to the document's routes, each with a call that works.
const ROUTES = ORDER.flatMap((method) =>
  Object.keys(PERMISSIONS).filter((route) => route.startsWith(`${method} `)),
);

let site: Site;
let paths;
let stocked: Scene;

beforeAll(async () => {
  site = await openSite();
  ({ paths } = (await site.t.get('/api/openapi.json')).json());
  stocked = createScene(site.t);
  await fill(STOCK, stocked);
  await addOverlays(site);
});
afterAll(() => site.close());

/** The least or the most trusted of those who are let in. */
function callerIn(scene: Scene, audience: Audience, isLeast: boolean): Promise<Caller> {
  const make = ROLES[AUDIENCES[audience].at(isLeast ? 0 : -1)!];

  if (!scene.made.has(make)) scene.made.set(make, make(scene));
  return scene.made.get(make) as Promise<Caller>;
}

test.each(ROUTES)('%s', async (route) => {
  const [method, path] = route.split(' ');
  const [audience, call = {}] = [PERMISSIONS[route]].flat() as [Audience, object?];
  const operation = paths[`/api${path}`][method.toLowerCase()];
  const isOperators = audience === 'operator';
  const mayFetch = isOperators || audience === 'site admins';

  let scene = method === 'DELETE' ? createScene(site.t) : stocked;
  const { places, edges, changes } = changesFor(operation, (await fill(call, scene)).body);
  const cases = Math.max(FEWEST_CASES, places * CASES_PER_PLACE);

  async function attempt([change, isLeast]: [Change, boolean]) {
    const caller = await callerIn(scene, audience, isLeast);
    const request = requestFor(site, { route, isOperators }, await fill(call, scene), change);
    const headers = { ...caller.headers, ...request.headers };
    const send = () => site.send({ ...request, headers }, { mayFetch, isAlone: !change.isDoubled });
    const isAccepted = (await Promise.all([send(), change.isDoubled && send()])).includes(true);

    if (isAccepted && method === 'DELETE') scene = createScene(site.t);
    return isAccepted;
  }

  const examples = [{ isDoubled: true }, ...edges].map((change): [Change, boolean] => [
    change,
    true,
  ]);
  await explore(route, cases, fc.tuple(changes, fc.boolean()), attempt, examples);
});

// What the OpenAPI document leaves out.
describe('outside the document', () => fuzzPages(() => [site, stocked]));
