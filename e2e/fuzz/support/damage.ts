import fc from 'fast-check';
import { awkwardNumber, awkwardText, awkwardValue } from './awkward';

const place = fc.nat(1e6);
const few = <Item>(item: fc.Arbitrary<Item>) =>
  fc.oneof(fc.tuple(item), fc.array(item, { minLength: 1, maxLength: 4 }));

/** Enough to show a pattern that backtracks, or a loop that is quadratic. */
const RUN_CHARACTERS = 100_000;

const textEdit = fc.record({
  kind: fc.oneof(
    {
      weight: 30,
      arbitrary: fc.constantFrom('replace', 'insert', 'number', 'drop', 'move', 'line'),
    },
    { weight: 2, arbitrary: fc.constant('cut') },
    { weight: 4, arbitrary: fc.constant('repeat') },
  ),
  at: place,
  from: place,
  word: awkwardText,
  number: awkwardNumber,
});

function editText(text: string, { kind, at, from, word, number }, longestRun: number): string {
  const parts = text.match(kind === 'line' ? /.*\n?/g : /\d+|[a-z_]+|[^]/gi) ?? [''];
  const [index, other] = [at % parts.length, parts[from % parts.length]];

  if (kind === 'number') {
    const numbers = [...parts.keys()].filter((one) => /^\d/.test(parts[one]));

    parts[numbers[at % numbers.length] ?? index] = String(number);
  } else if (kind === 'repeat') {
    const run = parts.slice(index, index + (from % 4)).join('') || ' ';

    // A pattern backtracks when what follows the run does not match.
    parts[index] =
      run.repeat(Math.ceil(longestRun / run.length)) + (number % 2 ? '!' : parts[index]);
  } else if (kind === 'cut') parts.length = index;
  else parts[index] = { replace: word, insert: word + parts[index], drop: '' }[kind] ?? other;

  return parts.join('');
}

/** A function that changes a few of a text's words, numbers or lines. */
export const textDamage = (longestRun = RUN_CHARACTERS) =>
  few(textEdit).map(
    (edits) => (text: string) =>
      edits.reduce((damaged, edit) => editText(damaged, edit, longestRun), text),
  );

export const damagedText = (samples: string[], longestRun?: number) =>
  fc
    .tuple(fc.constantFrom(...samples), textDamage(longestRun))
    .map(([text, damage]) => damage(text));

const COUNTS = [0, 1, 2, 255, 65_535, 2 ** 24, 2 ** 31 - 1, 2 ** 31, 2 ** 32 - 1];

/** Changes single bytes and 32-bit counts, most of them in the header, or cuts the end off. */
export const damagedBytes = (samples: Uint8Array[], headerBytes = 600) =>
  fc
    .tuple(
      fc.constantFrom(...samples),
      few(fc.tuple(fc.nat(9), place, fc.nat(255), fc.constantFrom(...COUNTS))),
    )
    .map(([sample, edits]) =>
      edits.reduce((bytes, [kind, where, byte, count]) => {
        const at = where % Math.min(bytes.length || 1, kind % 3 === 0 ? Infinity : headerBytes);

        if (kind === 0) return bytes.subarray(0, at);
        if (kind < 6) bytes[at] = byte;
        else if (at + 4 <= bytes.length) bytes.writeUInt32BE(count, at & ~3);
        return bytes;
      }, Buffer.from(sample)),
    );

export type Path = (string | number)[];

const isNest = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Buffer.isBuffer(value);

/** Every place in a value, but its root. */
export function pathsOf(value: unknown): Path[] {
  return Object.entries(isNest(value) ? value : {}).flatMap(([name, inner]) => {
    const key = Array.isArray(value) ? Number(name) : name;

    return [[key], ...pathsOf(inner).map((path) => [key, ...path])];
  });
}

/** A copy with that one place changed. Missing parents are made. */
export function withValue(whole: unknown, [key, ...rest]: Path, value: unknown) {
  if (key === undefined) return value;

  const empty = typeof key === 'number' ? [] : {};
  const copy = Array.isArray(whole) ? [...whole] : isNest(whole) ? { ...whole } : empty;

  copy[key] = withValue(copy[key], rest, value);
  return copy;
}

const damagedValue = <Value>(sample: Value) =>
  few(fc.tuple(fc.constantFrom(...pathsOf(sample)), awkwardValue)).map((edits) =>
    edits.reduce((value, edit): Value => withValue(value, ...edit), sample),
  );

export const damagedJson = (sample: object) =>
  fc.oneof(
    { weight: 3, arbitrary: damagedValue(sample).map((value) => JSON.stringify(value)) },
    { weight: 2, arbitrary: damagedText([JSON.stringify(sample)]) },
  );
