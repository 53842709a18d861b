import { layerOf, type Measure } from './columns';
import type { Field } from './header';
import type { Row, Table } from './table';

export interface Series extends Measure {
  depthMeters: number | null;
  times: number[];
  values: number[];
}

/** The depth of a row's reading: null in the air, and undefined where the row fails to give it. */
export function depthReader(
  field: Field,
  fields: Field[],
): (row: Row) => number | null | undefined {
  if (!field.column.submerged) return () => null;

  const layer = layerOf(field.name);
  const index = fields.findIndex(({ name }) => name === (layer ? `DEP${layer}` : 'DEPTH'));

  return (row) => row.values[index] ?? (layer ? undefined : 0);
}

/** A profiler writes north as 360, and keeps 0 for no current at all. */
export function isReading(value: number | null, { name }: Field): value is number {
  return value !== null && !(value === 0 && name.startsWith('DIR'));
}

/** One series for each quantity and depth. Of two values for one time, the first is kept. */
export function toSeries({ fields, rows }: Pick<Table, 'fields' | 'rows'>): Series[] {
  const found = new Map<string, { series: Series; times: Set<number> }>();

  fields.forEach((field, index) => {
    const { measure } = field.column;
    if (!measure) return;

    const depthOf = depthReader(field, fields);

    for (const row of rows) {
      const value = row.values[index] ?? null;
      const depthMeters = depthOf(row);

      if (!isReading(value, field) || depthMeters === undefined) continue;

      const key = `${measure.standardName} ${depthMeters}`;
      let entry = found.get(key);
      if (!entry) {
        entry = { series: { ...measure, depthMeters, times: [], values: [] }, times: new Set() };
        found.set(key, entry);
      }
      if (entry.times.has(row.time)) continue;

      entry.times.add(row.time);
      entry.series.times.push(row.time);
      entry.series.values.push(value);
    }
  });

  return [...found.values()].map(({ series }) => series);
}
