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

const MAX_COLUMNS = 360;
const MAX_LAYERS = 30;
const LAYER_METERS = [0.5, 1, 2, 5, 10, 20, 50];
const LEAST_STEP_SECONDS = 60;

/** Fixed sensors keep their depths, and a profile's readings are gathered into equal layers. */
function toLayers(sensors: readonly Sensor[]): [depth: number, readings: Reading[]][] {
  const layers = new Map<number, Reading[]>();

  for (const sensor of sensors) {
    const deepest = sensor.readings.reduce((most, { depth }) => Math.max(most, depth ?? 0), 0);
    const size = LAYER_METERS.find((meters) => deepest / meters <= MAX_LAYERS) ?? 100;
    const depthOf = ({ depth }: Reading): number =>
      sensor.depth ?? Math.round((depth ?? 0) / size) * size;

    for (const [depth, readings] of groupBy(sensor.readings.filter(isMeasurement), depthOf)) {
      layers.set(depth, (layers.get(depth) ?? []).concat(readings));
    }
  }
  return [...layers].sort(([a], [b]) => a - b);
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
function sharedGaps(sensors: readonly Sensor[], whole: Gap): Gap[] {
  return sensors
    .filter(({ readings }) => readings.length > 0)
    .map(({ readings, gaps }): Gap[] => [
      [-Infinity, readings[0]?.time ?? 0],
      ...gaps,
      [readings.at(-1)?.time ?? 0, Infinity],
    ])
    .reduce(overlapsOf, [whole]);
}

/** The mean at each depth, at evenly spaced times from the first reading to the last. */
export function buildGrid(sensors: readonly Sensor[]): DepthGrid {
  const layers = toLayers(sensors);
  if (layers.length === 0) return { timestamps: [], depths: [], values: [], gaps: [] };

  const first = Math.min(...sensors.map(({ readings }) => readings[0]?.time ?? Infinity));
  const last = Math.max(...sensors.map(({ readings }) => readings.at(-1)?.time ?? -Infinity));
  const steps = Math.min(MAX_COLUMNS - 1, Math.ceil((last - first) / LEAST_STEP_SECONDS));
  const step = steps > 0 ? (last - first) / steps : 1;
  const columnOf = ({ time }: Reading): number => Math.round((time - first) / step);

  return {
    timestamps: Array.from({ length: steps + 1 }, (_, column) => Math.round(first + column * step)),
    depths: layers.map(([depth]) => depth),
    values: layers.map(([, readings]) => fillRow(meansBy(readings, columnOf), steps + 1)),
    gaps: sharedGaps(sensors, [first, last]).filter(([from, to]) => to - from > step),
  };
}
