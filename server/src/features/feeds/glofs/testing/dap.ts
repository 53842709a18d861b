import type { Slice } from '../../../../infra/netcdf/dataset';
import { inMemory, sliceOf } from '../../../../infra/netcdf/testing/in-memory';
import { bigEndian, type TestFile } from '../../../../infra/netcdf/testing/write';

const TYPES = { short: 'Int16', int: 'Int32', float: 'Float32', double: 'Float64' };

function ddsOf({ variables }: TestFile, shapes: [name: string, shape: number[]][]) {
  const lines = shapes.map(([name, shape]) => {
    const { type = 'float', dimensions } = variables[name];

    return `    ${TYPES[type]} ${name}${shape.map((size, at) => `[${dimensions[at]} = ${size}]`).join('')};\n`;
  });

  return `Dataset {\n${lines.join('')}} NOAA/fields.nc;\n`;
}

export function dds(file: TestFile) {
  return ddsOf(
    file,
    [...inMemory(file).variables].map(([name, { shape }]) => [name, shape]),
  );
}

export function das({ variables }: TestFile) {
  const blocks = Object.entries(variables).map(([name, { attributes = {} }]) => {
    const lines = Object.entries(attributes).map(
      ([key, value]) =>
        `${typeof value === 'string' ? 'String' : 'Float64'} ${key} ${JSON.stringify(value)};\n`,
    );

    return `${name} {\n${lines.join('')}}\n`;
  });

  return `Attributes {\n${blocks.join('')}}\n`;
}

/** As THREDDS does, it answers in the file's order, and not the request's. */
export function dods(file: TestFile, slices: Slice[]) {
  const ordered = Object.keys(file.variables).flatMap((one) =>
    slices.filter(({ name }) => name === one),
  );
  const head = ddsOf(
    file,
    ordered.map(({ name, spans }) => [name, spans.map(({ count }) => count)]),
  );
  const arrays = ordered.flatMap((slice) => {
    const { type = 'float' } = file.variables[slice.name];
    const values = sliceOf(file, slice);

    return [
      bigEndian('int', [values.length, values.length]),
      bigEndian(type === 'short' ? 'int' : type, values),
    ];
  });

  return Buffer.concat([Buffer.from(`${head}\nData:\n`), ...arrays]);
}

export function readConstraint(query: string): Slice[] {
  return decodeURIComponent(query)
    .split(',')
    .map((part) => ({
      name: part.split('[')[0],
      spans: [...part.matchAll(/(\d+):1:(\d+)/g)].map(([, start, last]) => ({
        start: Number(start),
        count: Number(last) - Number(start) + 1,
      })),
    }));
}
