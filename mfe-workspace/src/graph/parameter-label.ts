import type { UnitSystem } from '@tern/shared/domain';
import { depthLabel, type Reading } from '@tern/shared/scene';

/** 'Water temperature, 16 ft' or 'Wind speed, Surface'. */
export function parameterLabel(reading: Reading, system: UnitSystem): string {
  return `${reading.name}, ${depthLabel(reading, system)}`;
}
