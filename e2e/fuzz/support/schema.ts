import fc from 'fast-check';
import { LONG_WORDS, TIMES, awkwardNumber, awkwardText, awkwardValue } from './awkward';
import type { Path } from './damage';

/** Stands for the stand-in's address, which is known only once it listens. */
export const STAND_IN = '<stand-in>';

/** These stand for what is too large to show: deep nesting, and more items than SQL has parameters. */
export const BULKY = {
  '<deep>': () => '['.repeat(20_000) + ']'.repeat(20_000),
  '<numbers>': () => JSON.stringify(Array.from({ length: 70_000 }, (_, at) => at + 1)),
  '<words>': () => JSON.stringify(Array.from({ length: 70_000 }, (_, at) => `w${at}`)),
};

const MAX_DEPTH = 6;

const variantsOf = (schema) => schema.anyOf ?? schema.oneOf ?? schema.allOf;

const isTime = (format: string, name: string) =>
  /^date/.test(format) || /(date|time|timestamp|_at)$/i.test(name);

function fittingText({ format, minLength = 1, maxLength = 30, pattern }, name: string) {
  if (format === 'uri' || /url$/i.test(name)) return fc.constant(STAND_IN);
  if (format === 'email') return fc.constantFrom('a@example.org', `${'a'.repeat(240)}@example.org`);
  if (isTime(format, name)) return fc.constantFrom(...TIMES);

  const longest = [LONG_WORDS[2], '😀'.repeat(2000)].map((word) => word.slice(0, maxLength));
  const plain = fc.constantFrom('a'.repeat(minLength), 'wind_speed', ...longest);

  return pattern ? fc.oneof(plain, awkwardNumber.map(String)) : plain;
}

/** Values that the schema allows, or nearly: they get past it, and into the route. */
export function fitting(schema, name = '', depth = 0): fc.Arbitrary<unknown> {
  const inner = (one, key = name) => fitting(one || {}, key, depth + 1);

  if (depth > MAX_DEPTH) return fc.constant(null);
  if (schema.const !== undefined || schema.enum)
    return fc.constantFrom(...(schema.enum ?? [schema.const]));
  if (variantsOf(schema)) return fc.oneof(...variantsOf(schema).map((one) => inner(one)));

  switch ([schema.type].flat()[0]) {
    case 'null':
      return fc.constant(null);
    case 'boolean':
      return fc.boolean();
    case 'integer':
    case 'number': {
      const { minimum = schema.exclusiveMinimum ?? -Infinity, maximum = Infinity } = schema;

      return awkwardNumber.map((value) =>
        Math.min(maximum, Math.max(minimum, schema.type === 'integer' ? Math.round(value) : value)),
      );
    }
    case 'string':
      return fc.oneof(fittingText(schema, name), awkwardText);
    case 'array':
      return fc.oneof(
        fc.array(inner(schema.items), { maxLength: 4 }),
        inner(schema.items).map((item) => [item, item]),
      );
    case 'object':
      if (!schema.properties) {
        return fc.dictionary(awkwardText, inner(schema.additionalProperties), { maxKeys: 2 });
      }
      return fc.record(
        Object.fromEntries(
          Object.entries(schema.properties).map(([key, one]) => [key, inner(one, key)]),
        ),
        { requiredKeys: schema.required ?? [] },
      );
    default:
      return awkwardValue;
  }
}

const EDGE_TIMES = ['0000-01-01', '9999-12-31'];

/** The values that are tried in every place, as they are where faults gather. */
function edgesOf(schema, name: string): unknown[] {
  const { format = '', maxLength = 4000, minimum = -Infinity, maximum = Infinity } = schema;
  const type = [schema.type].flat()[0];

  if (schema.enum) return [];
  if (type === 'integer' || type === 'number') {
    return [-1e308, 0, type === 'number' ? 1e-300 : 2 ** 31, 1e308].map((value) =>
      Math.min(maximum, Math.max(minimum, value)),
    );
  }
  if (type === 'array')
    return [schema.items?.type === 'string' ? '<words>' : '<numbers>', '<deep>'];
  if (type === undefined) return ['<deep>', { toString: 1 }];
  if (type !== 'string') return [];
  if (isTime(format, name)) {
    return [...EDGE_TIMES, `${EDGE_TIMES[0]}T00:00:00+23:59`, `${EDGE_TIMES[1]}T23:59:59-23:59`];
  }
  return ['a\0b', 'a\udc00', 'constructor', '2147483648', LONG_WORDS[2].slice(0, maxLength)];
}

export interface Place {
  path: Path;
  values: fc.Arbitrary<unknown>;
  edges: unknown[];
}

/** Each place that a schema describes. */
export function placesOf(schema, path: Path = []): Place[] {
  if (path.length > MAX_DEPTH) return [];

  const name = String(path.findLast((key) => typeof key === 'string') ?? '');
  const variants = variantsOf(schema) ?? [schema];
  const values = fc.oneof({ weight: 4, arbitrary: fitting(schema, name) }, awkwardValue);
  const edges = [...new Set(variants.flatMap((one) => edgesOf(one, name)))];
  const within = variants.flatMap((one) => [
    ...Object.entries(one.properties ?? {}).flatMap(([key, part]) =>
      placesOf(part, [...path, key]),
    ),
    ...(one.items ? placesOf(one.items, [...path, 0]) : []),
  ]);

  return [{ path, values, edges }, ...within];
}
