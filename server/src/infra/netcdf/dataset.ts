export interface VariableInfo {
  shape: number[];
  attributes: Record<string, string | number>;
}

/** Along one dimension: `count` values from `start`, `stride` apart. */
export type Span = { start: number; count: number; stride?: number };

export interface Slice {
  name: string;
  /** One for each of the variable's dimensions. */
  spans: Span[];
}

/** A NetCDF file, on disk or behind an OPeNDAP server. */
export interface Dataset {
  variables: Map<string, VariableInfo>;
  /** Each slice's values as they are stored, with the last dimension running fastest. */
  read(slices: Slice[]): Promise<Float64Array[]>;
}

export interface OpenFile extends Dataset {
  close(): void;
}

/** NetCDF fills unwritten floats with 9.97e36. */
const DEFAULT_FILL_FROM = 9e36;

export const only = (start: number): Span => ({ start, count: 1 });
export const all = (count: number): Span => ({ start: 0, count });

export function sizeOf({ spans }: Slice): number {
  return spans.reduce((size, { count }) => size * count, 1);
}

export function variableOf<Info>(
  { variables }: { variables: Map<string, Info> },
  name: string,
): Info {
  const variable = variables.get(name);
  if (!variable) throw new Error(`it has no variable ${name}`);

  return variable;
}

/** Reads the slices by the CF conventions: scaled, and NaN where a value is missing. */
export async function readUnpacked(dataset: Dataset, slices: Slice[]): Promise<Float64Array[]> {
  const stored = await dataset.read(slices);

  return slices.map((slice, at) => {
    const { attributes } = variableOf(dataset, slice.name);
    const [scale, offset] = [attributes.scale_factor ?? 1, attributes.add_offset ?? 0].map(Number);
    const [fill, missing] = [attributes._FillValue, attributes.missing_value].map((value) =>
      Math.fround(Number(value ?? NaN)),
    );
    const values = stored[at];
    if (values?.length !== sizeOf(slice)) throw new Error(`${slice.name} has the wrong size`);

    for (let index = 0; index < values.length; index++) {
      const value = values[index] ?? NaN;
      const single = Math.fround(value);
      const isMissing =
        single === fill || single === missing || Math.abs(value) > DEFAULT_FILL_FROM;

      values[index] = isMissing ? NaN : value * (scale ?? 1) + (offset ?? 0);
    }
    return values;
  });
}

export function wholeOf(dataset: Dataset, name: string): Slice {
  return { name, spans: variableOf(dataset, name).shape.map(all) };
}
