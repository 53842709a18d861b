import { join } from 'node:path';
import fc from 'fast-check';
import { encode } from './awkward';
import { damagedBytes, damagedText, textDamage, withValue, type Path } from './damage';
import { damagedTable, damagedWorkbook } from './samples';
import { BULKY, STAND_IN, placesOf } from './schema';
import type { Request, Site } from './site';

/** What differs from a call that works. */
export interface Change {
  edits?: [Path, unknown][];
  header?: [string, string];
  file?: string | Buffer;
  damage?: (json: string) => string;
  /** Sent twice at once, as by a double click. */
  isDoubled?: boolean;
}

const HEADERS = {
  accept: 'text/html;q=0.9,*/*',
  'accept-encoding': 'gzip;q=0.5, br',
  'accept-language': 'en-US,en;q=0.9',
  authorization: 'Bearer a.b.c',
  'content-encoding': 'gzip',
  'content-type': 'application/json; charset=utf-8',
  cookie: 'a=b; c=d',
  'if-none-match': 'W/"abc"',
  range: 'bytes=0-99',
};

/** HTTP itself allows no other characters in a header. */
export const header = fc
  .tuple(fc.constantFrom(...Object.entries(HEADERS)), fc.option(textDamage(4000), { freq: 3 }))
  .map(([[name, value], damage]): [string, string] => [
    name,
    (damage?.(value) ?? value).replace(/[^\t -~\x80-\xff]/g, ''),
  ]);

/** Changes for one operation of the OpenAPI document, and how many places it has. */
export function changesFor({ parameters = [], requestBody }, body: unknown) {
  const schema = requestBody?.content['application/json']?.schema;
  const places = [
    ...parameters.flatMap((one) => placesOf(one.schema ?? {}, [one.in, one.name])),
    ...(schema ? placesOf(schema, ['body']) : []),
  ];
  const kinds: [number, fc.Arbitrary<Change>][] = [[1, fc.record({ header })]];

  if (places.length > 0) {
    const edit = fc.oneof(...places.map(({ path, values }) => fc.tuple(fc.constant(path), values)));

    kinds.push([10, fc.record({ edits: fc.tuple(edit) })]);
    kinds.push([4, fc.record({ edits: fc.array(edit, { minLength: 2, maxLength: 4 }) })]);
  }
  if (schema) kinds.push([1, fc.record({ damage: textDamage() })]);
  if (Buffer.isBuffer(body)) {
    const isPicture = body.includes('PNG');
    const file = isPicture
      ? damagedBytes([body])
      : fc.oneof(damagedTable, damagedText([body.toString()]), damagedWorkbook);

    kinds.push([15, fc.record({ file })]);
  }

  return {
    places: places.length + (Buffer.isBuffer(body) ? 10 : 0),
    edges: places.flatMap(({ path, edges }) =>
      edges.map((edge): Change => ({ edits: [[path, edge]] })),
    ),
    changes: fc.oneof(...kinds.map(([weight, arbitrary]) => ({ weight, arbitrary }))),
  };
}

/** The operator's routes name files on the server, and are given none outside the scratch folder. */
function confine(value: unknown, folder: string, isPath = false): unknown {
  if (typeof value === 'string')
    return isPath ? join(folder, value.replace(/[./\\]/g, '_')) : value;
  if (Array.isArray(value)) return value.map((item) => confine(item, folder, isPath));
  if (typeof value !== 'object' || value === null) return value;

  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [
      key,
      confine(inner, folder, /path|dir|folder|source/i.test(key)),
    ]),
  );
}

export function requestFor(
  site: Site,
  { route, isOperators }: { route: string; isOperators: boolean },
  { query = {}, body, status: _, ...path },
  { edits = [], header: extra, file, damage = (json) => json }: Change,
): Request {
  const [method, template] = route.split(' ');
  const call = edits.reduce((one, edit) => withValue(one, ...edit), { path, query, body });
  const search = Object.entries(call.query).flatMap(([name, value]) =>
    [value ?? []].flat().map((one) => `${name}=${encode(one)}`),
  );
  const url = template.replace(/{(\w+)}/g, (_, name) => encode(call.path[name]));
  const json = isOperators
    ? JSON.stringify(confine(call.body, site.t.services.settings.dataDir))
    : damage(JSON.stringify(call.body) ?? '');
  const expanded = json
    ?.replaceAll(STAND_IN, site.standInUrl)
    .replace(/"(<\w+>)"/g, (whole, name) => BULKY[name]?.() ?? whole);
  const isFile = Buffer.isBuffer(body);

  return {
    method,
    url: `/api${url}?${search.join('&').replaceAll(encode(STAND_IN), encode(site.standInUrl))}`,
    payload: isFile ? (file ?? body) : expanded || undefined,
    headers: {
      ...((isFile || json) && { 'content-type': isFile ? 'image/png' : 'application/json' }),
      ...(extra && { [extra[0]]: extra[1] }),
    },
  };
}
