import type { DepthGrid } from '@tern/shared/contract';
import { overlapsOf } from '@tern/shared/domain';
import { groupBy } from '../group-by';
import type { Reading } from '../reading';
import { findGaps, type Gap } from '../series/gaps';
import { isMeasurement, meansBy } from './means';

/** One parameter's readings. Without a depth of its own, each reading has one. */
export interface Sensor {
  depth: number | null;
  readings: readonly Reading[];
  gaps: readonly Gap[];
}

type Timed = Pick<Reading, 'time' | 'value'>;

const MAX_COLUMNS = 360;
const MEANS_PER_COLUMN = 8;
const MAX_LAYERS = 30;
const LAYER_METERS = [0.5, 1, 2, 5, 10, 20, 50];
const LEAST_STEP_SECONDS = 60;

/** A sensor's readings as layers of at most so many means, which is all that a grid needs of it. */
export interface Condensed {
  layers: [depth: number, means: Timed[]][];
  first: number;
  last: number;
  gaps: readonly Gap[];
}

/** A fixed sensor keeps its depth, and a profile's readings are gathered into equal layers. */
export function condense({ depth: ownDepth, readings, gaps }: Sensor): Condensed {
  const first = readings[0]?.time ?? Infinity;
  const last = readings.at(-1)?.time ?? -Infinity;
  const step = Math.max(1, Math.floor((last - first) / (MAX_COLUMNS * MEANS_PER_COLUMN)));

  const deepest = readings.reduce((most, { depth }) => Math.max(most, depth ?? 0), 0);
  const size = LAYER_METERS.find((meters) => deepest / meters <= MAX_LAYERS) ?? 100;
  const depthOf = ({ depth }: Reading): number =>
    ownDepth ?? Math.round((depth ?? 0) / size) * size;

  const layers = [...groupBy(readings.filter(isMeasurement), depthOf)].map(
    ([depth, within]): Condensed['layers'][0] => {
      const means = meansBy(within, ({ time }) => time - ((time - first) % step));

      return [depth, [...means].map(([time, value]) => ({ time, value }))];
    },
  );
  return { layers, first, last, gaps };
}

/** Blends across the columns that lie between two readings, unless they are a gap. */
function fillRow(means: ReadonlyMap<number, number>, length: number): (number | null)[] {
  const known = [...means].sort(([a], [b]) => a - b);
  const columns = known.map(([column]) => column);
  const gapStarts = new Set(findGaps(columns, null).map(([before]) => before));
  const row = Array<number | null>(length).fill(null);

  known.forEach(([column, value], index) => {
    const [next, nextValue] = known[index + 1] ?? [column, value];

    row[column] = value;
    for (let at = column + 1; at < next && !gapStarts.has(column); at += 1) {
      const blend = value + ((nextValue - value) * (at - column)) / (next - column);

      row[at] = Number(blend.toPrecision(7));
    }
  });
  return row;
}

/** Where every sensor is silent. */
function sharedGaps(sensors: readonly Condensed[], whole: Gap): Gap[] {
  return sensors
    .map(({ first, last, gaps }): Gap[] => [[-Infinity, first], ...gaps, [last, Infinity]])
    .reduce(overlapsOf, [whole]);
}

/** The mean at each depth, at evenly spaced times from the first reading to the last. */
export function buildGrid(all: readonly Condensed[]): DepthGrid {
  const sensors = all.filter(({ layers }) => layers.length > 0);
  if (sensors.length === 0) return { timestamps: [], depths: [], values: [], gaps: [] };

  const first = Math.min(...sensors.map((sensor) => sensor.first));
  const last = Math.max(...sensors.map((sensor) => sensor.last));
  const steps = Math.min(MAX_COLUMNS - 1, Math.ceil((last - first) / LEAST_STEP_SECONDS));
  const step = steps > 0 ? (last - first) / steps : 1;
  const columnOf = ({ time }: Timed): number => Math.round((time - first) / step);

  const layers = sensors.flatMap((sensor) => sensor.layers);
  const depths = [...new Set(layers.map(([depth]) => depth))].sort((a, b) => a - b);
  const meansAt = (depth: number): Timed[] =>
    layers.flatMap(([own, means]) => (own === depth ? means : []));

  return {
    timestamps: Array.from({ length: steps + 1 }, (_, column) => Math.round(first + column * step)),
    depths,
    values: depths.map((depth) => fillRow(meansBy(meansAt(depth), columnOf), steps + 1)),
    gaps: sharedGaps(sensors, [first, last]).filter(([from, to]) => to - from > step),
  };
}
