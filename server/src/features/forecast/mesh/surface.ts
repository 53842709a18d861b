import { KELVIN_AT_ZERO_CELSIUS } from '@tern/shared/domain';
import { all, only, readUnpacked, variableOf, wholeOf } from '../../../infra/netcdf/dataset';
import type { Dataset, Slice } from '../../../infra/netcdf/dataset';
import { VARIABLES, type ByVariable, type Variable } from '../run';
import type { MeshSize } from './mesh';
import { readTime } from './times';

/** One step's surface: the temperature on the nodes, and the flows on the triangles. */
export type Surface = ByVariable<Float64Array>;

const SPEED = /^(m|met(er|re)s?)[ .]*(s\^?-1|\/ ?s(ec(ond)?)?|per second|seconds?-1)$/i;

/** Each variable's name in a file, and its believable range. A value outside it is missing. */
const SOURCES: Record<Variable, { name: string; lowest: number; highest: number }> = {
  temp: { name: 'temp', lowest: -5, highest: 45 },
  u: { name: 'u', lowest: -10, highest: 10 },
  v: { name: 'v', lowest: -10, highest: 10 },
  windU: { name: 'uwind_speed', lowest: -80, highest: 80 },
  windV: { name: 'vwind_speed', lowest: -80, highest: 80 },
};

/** A layer whose middle lies below this share of the depth is not the surface. */
const DEEPEST_SIGMA = 0.25;

/** Each step's time, and the index of the layer nearest the surface. */
export async function readAxes(dataset: Dataset): Promise<{ times: number[]; layer: number }> {
  const units = String(variableOf(dataset, 'time').attributes.units ?? '');
  const sigma = dataset.variables.get('siglay');
  const { shape } = variableOf(dataset, 'temp');
  const slices = [wholeOf(dataset, 'time')];

  if (sigma) {
    const spans = sigma.shape.map((size, at) => (at === 0 ? all(size) : only(0)));

    slices.push({ name: 'siglay', spans });
  } else if (shape.length > 2 && shape[1] !== 1) {
    throw new Error('it has several layers, and no siglay to say which is the surface');
  }

  const [times = [], sigmas = [0]] = await readUnpacked(dataset, slices);
  const shares = Array.from(sigmas, Math.abs);
  const top = Math.min(...shares);

  if (!(top <= DEEPEST_SIGMA)) {
    throw new Error(
      `it has no surface layer: its highest is ${Math.round(100 * top)}% of the way down`,
    );
  }
  return { times: Array.from(times, (time) => readTime(time, units)), layer: shares.indexOf(top) };
}

/** What to add to a variable's values to have °C or m/s. */
function offsetOf(dataset: Dataset, variable: Variable): number {
  const { name } = SOURCES[variable];
  const units = String(variableOf(dataset, name).attributes.units ?? '').trim();
  const known = variable === 'temp' ? /^(deg(rees?)?[ _]?)?(c|celsius)$/i : SPEED;

  if (units === '' || known.test(units.replace(/^\((.*)\)$/, '$1'))) return 0;
  if (variable === 'temp' && /^(k|kelvin)$/i.test(units)) return -KELVIN_AT_ZERO_CELSIUS;
  throw new Error(`its ${name} is in ${units}, not ${variable === 'temp' ? '°C' : 'm/s'}`);
}

export async function readSurface(
  dataset: Dataset,
  size: MeshSize,
  { step, layer }: { step: number; layer: number },
): Promise<Surface> {
  const present = VARIABLES.filter((variable) => dataset.variables.has(SOURCES[variable].name));

  const slices = present.map((variable): Slice => {
    const { name } = SOURCES[variable];
    const { shape } = variableOf(dataset, name);
    const [count, places] =
      variable === 'temp' ? [size.nodes, 'nodes'] : [size.triangles, 'triangles'];
    const outer = shape.length === 3 ? [step, layer] : [step];

    if (shape[outer.length] !== count || outer.some((index, at) => index >= (shape[at] ?? 0))) {
      throw new Error(`its ${name} is not given for each time on the mesh's ${count} ${places}`);
    }
    return { name, spans: [...outer.map(only), all(count)] };
  });
  const arrays = await readUnpacked(dataset, slices);
  const surface: Surface = {};

  present.forEach((variable, at) => {
    const { lowest, highest } = SOURCES[variable];
    const offset = offsetOf(dataset, variable);
    const values = arrays[at]?.map((value) =>
      value + offset >= lowest && value + offset <= highest ? value + offset : NaN,
    );

    if (values?.some((value) => !Number.isNaN(value))) surface[variable] = values;
  });

  if (!surface.temp) throw new Error('its temp holds no believable value');
  return surface;
}
