import { text } from 'node:stream/consumers';
import { sql } from 'kysely';
import { createTestApp, type Caller, type TestApp } from './testing';
import { AUDIENCES, ROLES, type Role } from './testing/permissions/roles';
import {
  GROUP_MARK,
  OWNER_MARK,
  STOCK,
  createScene,
  fill,
  type Scene,
} from './testing/permissions/scene';
import { PERMISSIONS, type Call } from './testing/permissions/table';

const ENTRIES = Object.entries(PERMISSIONS).map(([route, entry]) => {
  const [audience, call] = typeof entry === 'string' ? [entry, {} as Call] : entry;

  return { route, audience, call, isRead: route.startsWith('GET ') };
});
type Entry = (typeof ENTRIES)[number];
type Cast = [Role, Caller][];

let t: TestApp;
/** Reads and refusals change nothing, so they share one scene and one caller for each role. */
let stage: Scene;
let cast: Cast;

async function castFor(scene: Scene): Promise<Cast> {
  const callers: Cast = [];

  for (const role of AUDIENCES.anyone) callers.push([role, await ROLES[role](scene)]);
  return callers;
}

async function send({ route, call }: Entry, scene: Scene, { headers }: Caller) {
  const [method, path] = route.split(' ');
  const { query, body, ...parameters } = await fill(call, scene);

  const reply = await t.app.inject({
    method,
    url: `/api${path.replace(/{(\w+)}/g, (_, name) => parameters[name])}`,
    query,
    payload: body,
    headers: { ...headers, ...(Buffer.isBuffer(body) && { 'content-type': 'image/png' }) },
    payloadAsStream: true,
  });
  const isEndless = String(reply.headers['content-type']).includes('event-stream');

  return { status: reply.statusCode, body: isEndless ? '' : await text(reply.stream()) };
}

/** A digest of each table's rows. */
async function contents() {
  const { rows } = await sql`
    select tablename, md5(query_to_xml(format('select * from %I', tablename), true, false, '')::text)
    from pg_tables where schemaname = current_schema() order by tablename`.execute(t.db);

  return rows;
}

/** Every change that takes one of these roles belongs in the change log. */
const LOGGED_AUDIENCES = ['contributors', 'admins', 'site admins'];

async function lastChange() {
  const changes = t.db.selectFrom('change_log').select(['change_id', 'sentence']);

  return changes.orderBy('change_id', 'desc').limit(1).executeTakeFirst();
}

beforeAll(async () => {
  t = await createTestApp();
  stage = createScene(t);
  cast = await castFor(stage);
});
afterAll(() => t.close());

test('the permission table lists just the routes of the OpenAPI document', async () => {
  const { paths } = (await t.get('/api/openapi.json')).json();
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace(/^\/api/, '')}`),
  );

  expect(Object.keys(PERMISSIONS).sort()).toEqual(routes.sort());
});

test.each(ENTRIES)('$route is for $audience', async (entry) => {
  const isLetIn = ([role]: Cast[number]) => AUDIENCES[entry.audience].includes(role);
  const faults: string[] = [];

  await fill(entry.call, stage);
  const before = entry.isRead || (await contents());

  for (const [role, caller] of cast.filter((one) => !isLetIn(one))) {
    const { status } = await send(entry, stage, caller);
    const refusals = role === 'anonymous' ? [401] : [403, 404];

    if (!refusals.includes(status)) faults.push(`${role} is not refused: ${status}`);
  }
  expect(entry.isRead || (await contents())).toEqual(before);

  for (const [role, reader] of cast.filter(isLetIn)) {
    const scene = entry.isRead ? stage : createScene(t);
    const caller = entry.isRead ? reader : await ROLES[role](scene);
    const mustLog =
      !entry.isRead && !entry.call.status && LOGGED_AUDIENCES.includes(entry.audience);

    await fill(entry.call, scene);
    const earlier = mustLog ? await lastChange() : undefined;
    const { status, body } = await send(entry, scene, caller);
    const logged = entry.isRead ? undefined : await lastChange();

    if (mustLog && logged?.change_id === earlier?.change_id) faults.push(`${role} is not logged`);
    if (logged?.sentence.includes('(unknown)')) faults.push(`The log says: ${logged.sentence}`);
    if (entry.call.status ? status !== entry.call.status : status >= 300) {
      faults.push(`${role} is not let in: ${status} ${body}`);
    }
  }
  expect(faults).toEqual([]);
});

test("no read shows an unverified group's data to outsiders, or one user's records to another", async () => {
  const scene = createScene(t, false);
  const mayRead = { [GROUP_MARK]: AUDIENCES.members, [OWNER_MARK]: AUDIENCES.owner };
  const leaks: string[] = [];
  const found = new Set<string>();

  await fill(STOCK, scene);
  for (const [role, caller] of await castFor(scene)) {
    for (const entry of ENTRIES.filter(({ isRead }) => isRead)) {
      const { body } = await send(entry, scene, caller);

      for (const mark of Object.keys(mayRead).filter((one) => body.includes(one))) {
        if (mayRead[mark].includes(role)) found.add(mark);
        else leaks.push(`${entry.route} shows ${mark} to ${role}`);
      }
    }
  }

  expect(leaks).toEqual([]);
  expect(found).toEqual(new Set([GROUP_MARK, OWNER_MARK]));
});
