import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';

export interface TestVariable {
  type?: 'short' | 'int' | 'float' | 'double';
  dimensions: string[];
  attributes?: Record<string, string | number>;
  values: number[];
}

/** The dimension named `time` is the unlimited one. */
export interface TestFile {
  dimensions: Record<string, number>;
  variables: Record<string, TestVariable>;
}

const TYPES = {
  short: [3, 2, 'writeInt16BE'],
  int: [4, 4, 'writeInt32BE'],
  float: [5, 4, 'writeFloatBE'],
  double: [6, 8, 'writeDoubleBE'],
} as const;

const padded = (bytes: Buffer) => Buffer.concat([bytes, Buffer.alloc(-bytes.length & 3)]);

export function bigEndian(type: keyof typeof TYPES, values: number[]) {
  const [, size, write] = TYPES[type];
  const bytes = Buffer.alloc(size * values.length);

  values.forEach((value, at) => bytes[write](value, at * size));
  return padded(bytes);
}

const ints = (...values: number[]) => bigEndian('int', values);
const text = (value: string) =>
  Buffer.concat([ints(Buffer.byteLength(value)), padded(Buffer.from(value))]);
const list = (tag: number, items: Buffer[][]) =>
  Buffer.concat([ints(items.length && tag, items.length), ...items.flat()]);

/** NetCDF 3, by Unidata's format specification. */
export function classicBytes({ dimensions, variables }: TestFile): Buffer {
  const records = dimensions.time ?? 0;
  const entries = Object.entries(variables).map(([name, { type = 'float', ...variable }]) => {
    const isRecord = variable.dimensions[0] === 'time';
    const length = variable.values.length / (isRecord ? records : 1);
    const part = (at: number) =>
      bigEndian(type, variable.values.slice(at * length, (at + 1) * length));

    return { name, type, ...variable, isRecord, part };
  });
  const inOrder = entries.toSorted((a, b) => Number(a.isRecord) - Number(b.isRecord));

  const header = (start: number) =>
    Buffer.concat([
      Buffer.from('CDF\x01'),
      ints(records),
      list(
        10,
        Object.entries(dimensions).map(([name, size]) => [
          text(name),
          ints(name === 'time' ? 0 : size),
        ]),
      ),
      list(12, []),
      list(
        11,
        inOrder.map(({ name, type, dimensions: own, attributes = {}, part }) => [
          text(name),
          ints(own.length, ...own.map((one) => Object.keys(dimensions).indexOf(one))),
          list(
            12,
            Object.entries(attributes).map(([key, value]) =>
              typeof value === 'string'
                ? [text(key), ints(2), text(value)]
                : [text(key), ints(6, 1), bigEndian('double', [value])],
            ),
          ),
          ints(TYPES[type][0], part(0).length, (start += part(0).length) - part(0).length),
        ]),
      ),
    ]);

  return Buffer.concat([
    header(header(0).length),
    ...inOrder.filter(({ isRecord }) => !isRecord).map(({ part }) => part(0)),
    ...Array.from({ length: records }, (_, at) =>
      inOrder.filter(({ isRecord }) => isRecord).map(({ part }) => part(at)),
    ).flat(),
  ]);
}

/** HDF5, as NetCDF 4 is. Jest cannot load the library, so another process writes it. */
export function writeHdf5(path: string, file: TestFile) {
  const script = resolve('server/src/infra/netcdf/testing/write-hdf5.mjs');

  execFileSync(process.execPath, [script, path], { input: JSON.stringify(file) });
}
