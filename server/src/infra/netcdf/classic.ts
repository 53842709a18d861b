import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { NetCDFReader, type Attribute, type Variable } from 'netcdfjs';
import { sizeOf, variableOf, type OpenFile, type Slice, type VariableInfo } from './dataset';

/** A model file's header is some tens of kilobytes. */
const HEADER_BYTES = 1024 * 1024;

type NumberType = { bytes: number; read(buffer: Buffer, at: number): number };

const TYPES: Record<string, NumberType> = {
  byte: { bytes: 1, read: (buffer, at) => buffer.readInt8(at) },
  short: { bytes: 2, read: (buffer, at) => buffer.readInt16BE(at) },
  int: { bytes: 4, read: (buffer, at) => buffer.readInt32BE(at) },
  float: { bytes: 4, read: (buffer, at) => buffer.readFloatBE(at) },
  double: { bytes: 8, read: (buffer, at) => buffer.readDoubleBE(at) },
};

/** `steps` are the bytes from one index to the next, along each dimension. */
type Placed = VariableInfo & { type: NumberType; offset: number; steps: number[] };

function readBytes(file: number, start: number, bytes: number): Buffer {
  const buffer = Buffer.alloc(bytes);

  return buffer.subarray(0, readSync(file, buffer, 0, bytes, start));
}

function place(reader: NetCDFReader, variable: Variable, type: NumberType): Placed {
  const { length: records, recordStep = 0 } = reader.recordDimension;
  const shape = variable.dimensions.map((id, at) =>
    variable.record && at === 0 ? records : (reader.dimensions[id]?.size ?? 0),
  );
  const steps = shape.map((_, at) => shape.slice(at + 1).reduce((a, b) => a * b, type.bytes));
  const attributes = (variable.attributes as Attribute[]).map(({ name, value }) => [
    name,
    [value].flat()[0],
  ]);

  // Records interleave their variables. A lone record variable is not padded.
  if (variable.record && recordStep !== variable.size) steps[0] = recordStep;
  return {
    shape,
    steps,
    type,
    offset: variable.offset,
    attributes: Object.fromEntries(attributes),
  };
}

function readHeader(file: number): Map<string, Placed> {
  try {
    const reader = new NetCDFReader(readBytes(file, 0, HEADER_BYTES));

    return new Map(
      (reader.variables ?? []).flatMap((variable) => {
        const type = TYPES[variable.type];

        return type ? [[variable.name, place(reader, variable, type)]] : [];
      }),
    );
  } catch (cause) {
    throw new Error('its NetCDF header is damaged or cut short', { cause });
  }
}

function endOf({ shape, steps, type, offset }: Placed): number {
  if (shape.includes(0)) return 0;

  return shape.reduce((end, size, at) => end + (size - 1) * (steps[at] ?? 0), offset + type.bytes);
}

function readSlice(file: number, { type, offset, steps }: Placed, slice: Slice): Float64Array {
  const values = new Float64Array(sizeOf(slice));
  let filled = 0;

  function readFrom(position: number, dimension: number): void {
    const { start = 0, count = 1, stride = 1 } = slice.spans[dimension] ?? {};
    const step = steps[dimension] ?? 0;
    const first = position + start * step;

    if (dimension < slice.spans.length - 1 || step > type.bytes) {
      for (let at = 0; at < count; at++) readFrom(first + at * stride * step, dimension + 1);
      return;
    }

    const row = readBytes(file, first, (count - 1) * stride * step + type.bytes);
    for (let at = 0; at < count; at++) values[filled++] = type.read(row, at * stride * step);
  }

  if (values.length > 0) readFrom(offset, 0);
  return values;
}

/** NetCDF 3. The library reads only the header, since it would hold the whole file in memory. */
export function openClassic(path: string): OpenFile {
  const file = openSync(path, 'r');

  try {
    const placed = readHeader(file);
    const { size } = fstatSync(file);

    if ([...placed.values()].some((variable) => endOf(variable) > size)) {
      throw new Error('it is cut short, as after a broken download');
    }

    return {
      variables: new Map(
        [...placed].map(([name, { shape, attributes }]) => [name, { shape, attributes }]),
      ),
      read: async (slices) =>
        slices.map((slice) =>
          readSlice(file, variableOf({ variables: placed }, slice.name), slice),
        ),
      close: () => closeSync(file),
    };
  } catch (error) {
    closeSync(file);
    throw error;
  }
}
