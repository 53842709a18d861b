import { HEADLINES } from '@tern/shared/domain';
import type { Reading } from './readings';

/** This quantity's sensors in the water, shallowest first, if they show it at several depths. */
export function columnSensors(readings: readonly Reading[], standardName: string): Reading[] {
  const sensors = readings
    .filter(({ parameter }) => parameter.standard_name === standardName)
    .filter(({ parameter }) => parameter.profiling || parameter.depth !== null)
    .filter(({ configuration }) => !configuration.sense)
    .sort((a, b) => (a.parameter.depth ?? 0) - (b.parameter.depth ?? 0));

  return sensors.length > 1 || sensors[0]?.parameter.profiling ? sensors : [];
}

/** The sensors that best show a platform's water column: its temperature's, if it has several. */
export function mainColumnSensors(readings: readonly Reading[]): Reading[] {
  const names = [HEADLINES.water, ...readings.map(({ parameter }) => parameter.standard_name)];

  return names.map((name) => columnSensors(readings, name)).find((some) => some.length > 0) ?? [];
}

export function hasWaterColumn(readings: readonly Reading[]): boolean {
  return mainColumnSensors(readings).length > 0;
}
