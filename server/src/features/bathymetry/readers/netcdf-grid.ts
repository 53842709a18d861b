import { readUnpacked, variableOf, wholeOf, type Dataset } from '../../../infra/netcdf/dataset';
import { degreeLayout, strideFor, type Heights, type ImportOptions } from './heights';

/** So many values are read at once. */
const BAND_CELLS = 1_000_000;

interface Axis {
  size: number;
  first: number;
  step: number;
}

async function readAxis(dataset: Dataset, names: string[]): Promise<Axis> {
  const lists = [...dataset.variables].filter(([, { shape }]) => shape.length === 1);
  const name = names
    .map((wanted) => lists.find(([one]) => one.toLowerCase() === wanted)?.[0])
    .find(Boolean);
  if (!name) throw new Error(`it has no list of coordinates named ${names.join(', ')}`);

  const [values = new Float64Array()] = await readUnpacked(dataset, [wholeOf(dataset, name)]);
  const [first = NaN] = values;
  const step = ((values.at(-1) ?? NaN) - first) / (values.length - 1);

  if (!step || !values.every((value, at) => Math.abs((value - first) / step - at) < 0.25)) {
    throw new Error(`its ${name} is not evenly spaced, so it is not a regular grid`);
  }
  return { size: values.length, first, step };
}

function chooseVariable(dataset: Dataset, rows: number, columns: number, given?: string): string {
  const fitting = [...dataset.variables]
    .filter(([, { shape }]) => shape.join().replace(/^(1,)+/, '') === `${rows},${columns}`)
    .map(([name]) => name);
  const [name, ...others] = fitting.filter((one) => given === undefined || one === given);

  if (fitting.length === 0) throw new Error('it has no variable by latitude and then longitude');
  if (!name || others.length > 0) {
    throw new Error(`choose the depths with --variable, from ${fitting.join(', ')}`);
  }
  return name;
}

function directionOf({ positive, standard_name }: Record<string, unknown>): Heights['positive'] {
  const stated = String(positive).toLowerCase();

  if (stated === 'up' || stated === 'down') return stated;
  if (/depth/.test(String(standard_name))) return 'down';
  return /height|altitude/.test(String(standard_name)) ? 'up' : undefined;
}

/** A regular grid of latitude by longitude, each running either way. */
export async function readNetcdfGrid(dataset: Dataset, options: ImportOptions): Promise<Heights> {
  if (dataset.variables.has('nv')) {
    throw new Error("it is a model's mesh, whose depths come with tern forecast import");
  }

  const x = await readAxis(dataset, ['lon', 'longitude', 'x']);
  const y = await readAxis(dataset, ['lat', 'latitude', 'y']);
  const name = chooseVariable(dataset, y.size, x.size, options.variable);
  const { shape, attributes } = variableOf(dataset, name);
  const stride = strideFor(x.size, y.size, options.maxCells);
  const [width, height] = [Math.ceil(x.size / stride), Math.ceil(y.size / stride)];
  const ends = ({ first, step }: Axis, kept: number): number[] => [
    first,
    first + (kept - 1) * stride * step,
  ];
  const layout = degreeLayout(
    { longitude: Math.min(...ends(x, width)), latitude: Math.max(...ends(y, height)) },
    { stepEast: Math.abs(x.step) * stride, stepSouth: Math.abs(y.step) * stride, width, height },
  );
  const values = new Float32Array(width * height);
  const bandRows = Math.ceil(BAND_CELLS / width);

  for (let top = 0; top < height; top += bandRows) {
    const count = Math.min(bandRows, height - top);
    const spans = [
      ...shape.slice(0, -2).map(() => ({ start: 0, count: 1 })),
      { start: top * stride, count, stride },
      { start: 0, count: width, stride },
    ];
    const [band = new Float64Array()] = await readUnpacked(dataset, [{ name, spans }]);

    for (let at = 0; at < count; at++) {
      const row = band.subarray(at * width, (at + 1) * width);
      const fromNorth = y.step > 0 ? height - 1 - top - at : top + at;

      values.set(x.step > 0 ? row : row.reverse(), fromNorth * width);
    }
  }

  const units = attributes.units === undefined ? undefined : String(attributes.units);
  return { layout, values, stride, units, positive: directionOf(attributes) };
}
