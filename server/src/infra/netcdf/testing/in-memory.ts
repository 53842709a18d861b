import type { Dataset, Slice } from '../dataset';
import type { TestFile } from './write';

export function sliceOf({ dimensions, variables }: TestFile, { name, spans }: Slice): number[] {
  const variable = variables[name];

  return spans
    .reduce(
      (indexes, { start, count, stride = 1 }, axis) =>
        indexes.flatMap((index) =>
          Array.from(
            { length: count },
            (_, at) => index * dimensions[variable.dimensions[axis]] + start + at * stride,
          ),
        ),
      [0],
    )
    .map((index) => variable.values[index]);
}

export function inMemory(file: TestFile): Dataset {
  return {
    variables: new Map(
      Object.entries(file.variables).map(([name, { dimensions, attributes = {} }]) => [
        name,
        { shape: dimensions.map((one) => file.dimensions[one]), attributes },
      ]),
    ),
    read: async (slices) => slices.map((slice) => Float64Array.from(sliceOf(file, slice))),
  };
}
