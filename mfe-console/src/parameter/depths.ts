import { formatDepth, type UnitSystem } from '@tern/shared/domain';
import type { Reading } from '@tern/shared/platform';

export function idOf(reading: Reading): number {
  return reading.parameter.parameter_id;
}

/** The same quantity at each depth where the platform measures it, shallowest first. */
export function atEveryDepth(reading: Reading, readings: readonly Reading[]): Reading[] {
  return readings.filter(
    ({ parameter }) => parameter.standard_name === reading.parameter.standard_name,
  );
}

/** Those that a comma list names, in its order. With none, the page's own. */
export function chosenDepths(
  idList: string | null,
  own: Reading,
  depths: readonly Reading[],
): Reading[] {
  const ids = [...new Set(idList?.split(',').map(Number))];
  const chosen = ids.flatMap((id) => depths.filter((reading) => idOf(reading) === id));

  return chosen.length > 0 ? chosen : [own];
}

export function depthLabel({ parameter }: Reading, system: UnitSystem): string {
  return parameter.profiling ? 'Profile' : formatDepth(parameter.depth, system);
}
