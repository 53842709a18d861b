import { createHash } from 'node:crypto';
import fc from 'fast-check';

/** Text that does not compress, as an index holds a long value only if it does. */
const noise = (length: number) =>
  createHash('shake256', { outputLength: length / 2 }).digest('hex');

// prettier-ignore
const NUMBERS = [
  0, -1, 1, 2, 0.5, -0.5, 90, -90, 180, 361, 32_768, 65_536, 2 ** 31 - 1, 2 ** 31, -(2 ** 31) - 1,
  2 ** 32, 253_402_300_800, -62_167_219_201, 8.64e12 + 1, 2 ** 53 - 1, -(2 ** 53) + 1, 1e21, 3.5e38,
  1e308, -1e308, 1e-46, 5e-324,
];

// prettier-ignore
export const TIMES = [
  '0000-01-01', '0001-01-01', '0099-12-31', '1899-12-31', '1969-12-31', '2023-02-29', '2024-02-29',
  '2024-13-01', '2038-01-20', '9999-12-31',
].flatMap((day) => [day, `${day}T00:00:00Z`, `${day}T23:59:59-23:59`, `${day}T00:00:00+23:59`])
  .concat('2024-07-01T24:00:00Z', '2024-07-01T23:59:60Z', '2024-11-03 01:30', '+275760-09-13T00:00:00Z');

// prettier-ignore
export const WORDS = [
  '', ' ', '\0', 'a\0b', '\n', 'a\r\nb', '\t', '\ud800', 'a\udc00', '\ufeff', '\u202e', '😀', 'İß', 'é',
  '__proto__', 'constructor', 'toString', 'length', 'null', 'true', 'NaN', 'Infinity', '1e999', '-0',
  '0x10', '1,2', '1,,', '<0.1', '>', '-', '.', '%', '%00', '%ff', '_', '*', '\\', "'", '"', '(', '[',
  '{', '{}', '[]', '&', '|', '!', ':', ';', ',', '=', '$1', '$&', '<b>', '&#0;', '&#xD800;', 'a/b',
];

export const LONG_WORDS = [noise(100), noise(256), noise(4000), '😀'.repeat(200), '9'.repeat(400)];

export const awkwardNumber = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...NUMBERS) },
  fc.integer({ min: -100, max: 400 }),
  fc.double({ noNaN: true, noDefaultInfinity: true }),
);

export const awkwardText = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom(...WORDS) },
  { weight: 2, arbitrary: awkwardNumber.map(String) },
  { weight: 2, arbitrary: fc.constantFrom(...LONG_WORDS) },
  fc.constantFrom(...TIMES),
  fc.string({ unit: 'binary', maxLength: 12 }),
);

export const awkwardValue = fc.oneof(
  { weight: 3, arbitrary: awkwardText },
  { weight: 2, arbitrary: awkwardNumber },
  fc.constantFrom<unknown>(null, undefined, true, false, [], {}, [null], [[]], { toString: 1 }),
);

/** For an address. A lone surrogate has no encoding, so it becomes U+FFFD. */
export const encode = (text: unknown) =>
  encodeURIComponent(
    Buffer.from(typeof text === 'string' ? text : `${JSON.stringify(text)}`).toString(),
  );
