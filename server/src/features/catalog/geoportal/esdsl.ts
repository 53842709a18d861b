import type { DatasetSort } from '@tern/shared/domain';
import { sql, type RawBuilder } from 'kysely';
import { HttpProblem } from '../../../infra/errors';
import { allOf, anyOf, wordQuery, type Condition } from '../search/conditions';

const MOST_DEPTH = 5;

/** The values that a record has for each field, as an array of text. */
const FIELDS = new Map<string, RawBuilder<unknown>>([
  ['apiso_OrganizationName_txt', sql`array[organizations.name]`],
  ['apiso_Title_txt', sql`array[title]`],
  ['body_of_water_s', sql`waters`],
  ['kind_s', sql`array[kind]`],
  ['organization_id_i', sql`array[records.organization_id::text]`],
  ['tern_dataset_id_i', sql`array[dataset_id::text]`],
  ['obs_dataset_id_i', sql`array[obs_dataset_id::text]`],
]);

const SORTS = new Map<string, DatasetSort>([
  ['sys_modified_dt desc', 'recent'],
  ['sys_modified_dt asc', 'oldest'],
  ['apiso_Title_txt asc', 'name_asc'],
  ['apiso_Title_txt desc', 'name_desc'],
]);

function refuse(cause: string): never {
  throw new HttpProblem(400, `esdsl: ${cause}`);
}

/** An object that has no other keys than these. */
function objectOf(
  value: unknown,
  where: string,
  allowed: Iterable<string>,
): Record<string, unknown> {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    refuse(`${where} must be an object`);
  }

  const keys = [...allowed];
  const other = Object.keys(value).find((key) => !keys.includes(key));
  if (other !== undefined) {
    refuse(`${other} is not supported in ${where}, which takes ${keys.join(', ') || 'nothing'}`);
  }
  return value as Record<string, unknown>;
}

function onlyEntry(value: unknown, where: string, allowed: Iterable<string>): [string, unknown] {
  const [entry, ...more] = Object.entries(objectOf(value, where, allowed));

  return entry && more.length === 0 ? entry : refuse(`${where} must have exactly one key`);
}

function listOf(value: unknown): unknown[] {
  return value === undefined ? [] : [value].flat();
}

function hasValue(body: unknown, clause: string): Condition {
  const [field, given] = onlyEntry(body, clause, FIELDS.keys());
  const values = listOf(given).map((value) =>
    (typeof value === 'string' && !value.includes('\0')) || typeof value === 'number'
      ? String(value)
      : refuse(`${clause}.${field} must be text or a number`),
  );

  return sql`(${FIELDS.get(field)} && ${values}::text[])`;
}

function hasField(body: unknown): Condition {
  const { field } = objectOf(body, 'exists', ['field']);
  const values = typeof field === 'string' ? FIELDS.get(field) : undefined;
  if (!values) refuse(`exists.field must be one of ${[...FIELDS.keys()].join(', ')}`);

  return sql`(cardinality(array_remove(${values}, null)) > 0)`;
}

function hasWords(body: unknown): Condition {
  const { query } = objectOf(body, 'query_string', ['query']);
  if (typeof query !== 'string') refuse('query_string.query must be text');
  if (query.trim() === '*') return sql`true`;
  if (/[:"~^()[\]{}|&!?<>]|(^|\s)[-+]|\*\S|\b(AND|OR|NOT)\b/.test(query)) {
    refuse('query_string.query takes plain words, with no operators');
  }

  return sql`coalesce(document @@ ${wordQuery(query)}, false)`;
}

function combined(body: unknown, depth: number): Condition {
  const parts = objectOf(body, 'bool', ['must', 'filter', 'should', 'must_not']);
  const read = (name: string): Condition[] =>
    listOf(parts[name]).map((one) => readClause(one, depth + 1));
  const required = [...read('must'), ...read('filter')];
  const wanted = read('should');

  // As in Elasticsearch, `should` chooses records only where nothing else is required.
  return allOf([
    ...(required.length === 0 && wanted.length > 0 ? [anyOf(wanted)] : required),
    sql`not ${anyOf(read('must_not'))}`,
  ]);
}

function readClause(clause: unknown, depth: number): Condition {
  if (depth > MOST_DEPTH) refuse(`a query may be nested at most ${MOST_DEPTH} deep`);

  const [name, body] = onlyEntry(clause, 'a query', [
    'bool',
    'match_all',
    'query_string',
    'term',
    'terms',
    'exists',
  ]);

  if (name === 'bool') return combined(body, depth);
  if (name === 'query_string') return hasWords(body);
  if (name === 'exists') return hasField(body);
  if (name !== 'match_all') return hasValue(body, name);

  objectOf(body, name, []);
  return sql`true`;
}

function readSort(given: unknown): DatasetSort {
  const [first, ...more] = listOf(given);
  if (first === undefined) return 'relevance';
  if (more.length > 0) refuse('sort takes one field');

  const [field, how] = onlyEntry(first, 'sort', ['sys_modified_dt', 'apiso_Title_txt']);
  const order = typeof how === 'string' ? how : objectOf(how, `sort.${field}`, ['order']).order;

  return (
    (typeof order === 'string' ? SORTS.get(`${field} ${order}`) : undefined) ??
    refuse(`sort.${field} must be asc or desc`)
  );
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return refuse('must be JSON');
  }
}

/** Whatever it does not understand it refuses, as ignoring a clause would give wrong results. */
export function readEsdsl(text = '{}'): { condition: Condition; sort: DatasetSort } {
  const { query = { match_all: {} }, sort } = objectOf(parse(text), 'the request', [
    'query',
    'sort',
  ]);

  return { condition: readClause(query, 1), sort: readSort(sort) };
}
