import type { Table } from '../../readers';

const WANDERING_METERS = 1;

export interface SteadyTable {
  table: Table;
  sensorDepthMeters?: number;
}

/**
 * A lone sensor on a piling reports the water over it, which rises and falls. Each depth would
 * become a parameter of its own, so depths near its usual one are taken for that one.
 */
export function withSteadyDepth(table: Table, knownMeters: number | undefined): SteadyTable {
  const index = table.fields.findIndex((field) => field.name === 'DEPTH');
  const depths = table.rows.flatMap((row) => row.values[index] ?? []).sort((a, b) => a - b);
  const median = depths[depths.length >> 1];
  const isLoneSensor = new Set(table.rows.map((row) => row.time)).size === table.rows.length;

  if (median === undefined || !isLoneSensor) return { table, sensorDepthMeters: knownMeters };

  const isNear = (a: number, b: number): boolean => Math.abs(a - b) <= WANDERING_METERS;
  const usual = knownMeters !== undefined && isNear(median, knownMeters) ? knownMeters : median;
  const rows = table.rows.map((row) =>
    isNear(row.values[index] ?? usual, usual)
      ? { ...row, values: row.values.with(index, usual) }
      : row,
  );

  return { table: { ...table, rows }, sensorDepthMeters: usual };
}
