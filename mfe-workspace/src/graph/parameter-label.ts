import { formatDepth, type UnitSystem } from '@tern/shared/domain';
import type { Reading } from '@tern/shared/scene';

export function depthLabel({ parameter }: Reading, system: UnitSystem): string {
  return parameter.profiling ? 'Profile' : formatDepth(parameter.depth, system);
}

/** 'Water temperature, 16 ft' or 'Wind speed, Surface'. */
export function parameterLabel(reading: Reading, system: UnitSystem): string {
  return `${reading.name}, ${depthLabel(reading, system)}`;
}
