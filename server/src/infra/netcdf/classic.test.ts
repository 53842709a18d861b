import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { readUnpacked, wholeOf } from './dataset';
import { openNetcdf } from './open';
import { sliceOf } from './testing/in-memory';
import { classicBytes, type TestFile } from './testing/write';

const folder = mkdtempSync(join(tmpdir(), 'tern-test-'));
afterAll(() => rmSync(folder, { recursive: true }));

function open(bytes: Buffer | string) {
  writeFileSync(join(folder, 'file.nc'), bytes);
  return openNetcdf(join(folder, 'file.nc'));
}

const counting = (length: number, from = 0) => Array.from({ length }, (_, at) => from + at);

function sample(time: number, y: number, x: number, type: 'short' | 'int' | 'float' | 'double') {
  return {
    dimensions: { time, y, x },
    variables: {
      time: { dimensions: ['time'], values: counting(time, 7) },
      cube: { type, dimensions: ['time', 'y', 'x'], values: counting(time * y * x, -20) },
      sheet: { type, dimensions: ['y', 'x'], values: counting(y * x, 300) },
    },
  } satisfies TestFile;
}

const size = fc.integer({ min: 1, max: 6 });
const files = fc
  .tuple(size, size, size, fc.constantFrom('short', 'int', 'float', 'double'))
  .map((args) => sample(...args));

test('any slice of any variable reads back', () =>
  fc.assert(
    fc.asyncProperty(files, fc.nat(5), size, async (written, from, stride) => {
      const file = (await open(classicBytes(written)))!;

      for (const [name, { shape }] of file.variables) {
        const spans = shape.map((length) => {
          const start = from % length;
          return { start, stride, count: Math.ceil((length - start) / stride) };
        });

        expect([...(await file.read([{ name, spans }]))[0]]).toEqual(
          sliceOf(written, { name, spans }),
        );
      }
      expect(file.variables.size).toBe(3);
      file.close();
    }),
    { numRuns: 40 },
  ));

test('a file that is cut anywhere is refused, and never read as zeros', () => {
  const bytes = classicBytes(sample(2, 3, 4, 'float'));

  return fc.assert(
    fc.asyncProperty(fc.integer({ min: 4, max: bytes.length - 1 }), (length) =>
      expect(open(bytes.subarray(0, length))).rejects.toThrow('cut short'),
    ),
    { numRuns: 60 },
  );
});

test('a damaged byte anywhere gives a file that reads, or a plain refusal', () => {
  const whole = classicBytes(sample(2, 3, 4, 'float'));

  return fc.assert(
    fc.asyncProperty(fc.integer({ min: 4, max: 250 }), fc.nat(255), async (at, byte) => {
      const bytes = Buffer.from(whole).fill(byte, at, at + 1);
      const file = await open(bytes).catch(({ message }) => expect(message).toMatch(/cut short/));
      if (!file) return;

      await file.read([...file.variables.keys()].map((name) => wholeOf(file, name)));
      file.close();
    }),
    { numRuns: 300 },
  );
});

test('values are scaled, and fill values are missing before that', async () => {
  const attributes = { scale_factor: 0.5, add_offset: 10, _FillValue: -999.9, missing_value: 7 };
  const file = (await open(
    classicBytes({
      dimensions: { x: 5 },
      variables: { z: { dimensions: ['x'], attributes, values: [0, 2, -999.9, 7, 9.97e36] } },
    }),
  ))!;

  expect([...(await readUnpacked(file, [wholeOf(file, 'z')]))[0]]).toEqual([10, 11, NaN, NaN, NaN]);
  file.close();
});

test.each([
  ['', 'empty'],
  ['CDF\x05 and so on', 'nccopy'],
  [Buffer.from([0x1f, 0x8b, 8, 0]), 'Unpack'],
])('%j is refused with its cause', (bytes, cause) => expect(open(bytes)).rejects.toThrow(cause));
