import { idParam } from '@tern/shared/contract';
import { links } from '@tern/shared/domain';
import { sql } from 'kysely';
import type { Db } from '../../infra/database';
import { findParameterKind } from '../parameters';
import type { Part } from './tables';

/** What a change is about. An item is a dataset, key, import, announcement or the like. */
export interface Subjects {
  group?: Part;
  platform?: Part;
  parameter?: Part;
  item?: Part;
  userId?: number;
}

export type Fields = Record<string, unknown>;

type Lookup = (db: Db, id: number) => Promise<Subjects>;

const named = (text: string, to?: string): Part => ({ text, is_name: true, to });

function parameterName(standardName: string, depthMeters: number | null = null): Part {
  const name = findParameterKind(standardName)?.configuration.display_name.en ?? standardName;

  return named(depthMeters ? `${name} at ${depthMeters} m` : name);
}

function row<Row>(
  table: string,
  idColumn: string,
  read: (row: Row, db: Db) => Subjects | Promise<Subjects>,
): Lookup {
  return async (db, id) => {
    const { rows } = await sql<Row>`
      select * from ${sql.table(table)} where ${sql.ref(idColumn)} = ${id}`.execute(db);

    return rows[0] ? read(rows[0], db) : {};
  };
}

const item = (table: string, idColumn: string, nameColumn: string): Lookup =>
  row<Record<string, string>>(table, idColumn, (one) => ({ item: named(one[nameColumn] ?? '') }));

const platformBy = (idColumn: string): Lookup =>
  row<{ platform_name: string; obs_dataset_id: number }>('platforms', idColumn, (one) => ({
    platform: named(one.platform_name, links.platform(one.obs_dataset_id)),
  }));

const platform = platformBy('platform_id');

const group = row<{ name: string; organization_id: number }>(
  'organizations',
  'organization_id',
  ({ name, organization_id }) => ({ group: named(name, links.group(organization_id)) }),
);

const membership = row<{ user_id: number; organization_id: number }>(
  'memberships',
  'user_organization_id',
  async (one, db) => ({ userId: one.user_id, ...(await group(db, one.organization_id)) }),
);

const parameter = row<{ standard_name: string; depth: number | null; platform_id: number }>(
  'parameters',
  'parameter_id',
  async (one, db) => ({
    parameter: parameterName(one.standard_name, one.depth),
    ...(await platform(db, one.platform_id)),
  }),
);

const dataset = row<{ title: string; dataset_id: number; organization_id: number }>(
  'datasets',
  'dataset_id',
  async (one, db) => ({
    item: named(one.title, links.dataset(String(one.dataset_id))),
    ...(await group(db, one.organization_id)),
  }),
);

const erddapDataset = row<{ dataset_id: string; platform_id: number }>(
  'erddap_datasets',
  'id',
  async (one, db) => ({ item: named(one.dataset_id), ...(await platform(db, one.platform_id)) }),
);

/** Each thing's collection in a path, its id's name in a body, and how to name it. */
// prettier-ignore
const THINGS: [collection: string, idField: string | null, lookup: Lookup][] = [
  ['organizations',       'organization_id',      group],
  ['user-organizations',  'user_organization_id', membership],
  ['invitations',         null,                   row<{ organization_id: number }>('invitations', 'invitation_id', (one, db) => group(db, one.organization_id))],
  ['platforms',           'platform_id',          platform],
  ['stations',            null,                   platform],
  ['obs-datasets',        'obs_dataset_id',       platformBy('obs_dataset_id')],
  ['parameters',          'parameter_id',         parameter],
  ['erddap/datasets',     null,                   erddapDataset],
  ['v1/datasets',         null,                   dataset],
  ['imports',             'import_id',            item('imports', 'import_id', 'filename')],
  ['ingest-keys',         'ingest_key_id',        item('ingest_keys', 'ingest_key_id', 'name')],
  ['partners',            'partner_id',           item('platform_partners', 'partner_id', 'name')],
  ['ice-reports',         null,                   (_db, id) => Promise.resolve({ item: named(String(id)) })],
  ['announcements',       'announcement_id',      item('announcements', 'announcement_id', 'announcement_title')],
  ['featured-businesses', 'business_id',          item('featured_businesses', 'business_id', 'name')],
  ['accounts',            'user_id',              row<{ user_id: number }>('users', 'user_id', (one) => ({ userId: one.user_id }))],
];

export function fieldsOf(value: unknown): Fields {
  const isPlain = typeof value === 'object' && value !== null && value.constructor === Object;

  return isPlain ? (value as Fields) : {};
}

async function lookUp(db: Db, wanted: [Lookup, unknown][]): Promise<Subjects> {
  const subjects: Subjects = {};

  for (const [lookup, value] of wanted) {
    const { data: id } = idParam.safeParse(value);

    if (id !== undefined) Object.assign(subjects, await lookup(db, id));
  }
  return subjects;
}

/** What the path names, as in `/v1/platforms/:id`. Ask before the change, which may delete it. */
export async function subjectsInPath(db: Db, path: string, params: unknown): Promise<Subjects> {
  const values = { ...(params as Fields) };
  const { standardName, name: remote } = values;
  const wanted = THINGS.map(([collection, , lookup]): [Lookup, unknown] => {
    const name = new RegExp(`/${collection}/:(\\w+)`).exec(path)?.[1];

    return [lookup, name && values[name]];
  });

  return {
    ...(typeof standardName === 'string' && { parameter: parameterName(standardName) }),
    ...(path.startsWith('/v1/releases/') && { item: named(String(remote)) }),
    ...(await lookUp(db, wanted)),
  };
}

/** What a body and its reply name by id. A new thing's own id may be just `id`. */
export function subjectsInBodies(db: Db, path: string, ...bodies: unknown[]): Promise<Subjects> {
  const fields = bodies.map(fieldsOf).reduce((all, one) => ({ ...all, ...one }), {});

  return lookUp(
    db,
    THINGS.map(([collection, idField, lookup]) => [
      lookup,
      (idField && fields[idField]) ?? (path.endsWith(`/${collection}`) ? fields.id : undefined),
    ]),
  );
}
