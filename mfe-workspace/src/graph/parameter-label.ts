import { formatDepth, type UnitSystem } from '@tern/shared/domain';
import type { Reading } from '@tern/shared/platform';

/** 'Water temperature, 16 ft' or 'Wind speed, Surface'. */
export function parameterLabel({ name, parameter }: Reading, system: UnitSystem): string {
  return `${name}, ${parameter.profiling ? 'Profile' : formatDepth(parameter.depth, system)}`;
}
