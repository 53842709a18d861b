import type { Reading } from '../observations';
import type { Sensor } from '../parameters';
import { isRuledOut, NO_FLAGS } from '../quality';

export const EASTWARD = 'eastward_sea_water_velocity';
export const NORTHWARD = 'northward_sea_water_velocity';

/** Null where there is no such value. */
export type Formula = (east: number, north: number) => number | null;

export const DERIVED: Record<string, Formula> = {
  sea_water_speed: Math.hypot,
  sea_water_velocity_to_direction: (east, north) =>
    east === 0 && north === 0 ? null : ((Math.atan2(east, north) * 180) / Math.PI + 360) % 360,
};

/** The sensor of another name at the same depth. */
export function beside<T extends Sensor>(sensors: T[], one: Sensor, name: string): T | undefined {
  return sensors.find(
    ({ standard_name, depth, profiling }) =>
      standard_name === name && depth === one.depth && profiling === one.profiling,
  );
}

function keyOf({ time, depth }: Reading): string {
  return `${time} ${depth}`;
}

function isUsable({ qualifier, flags }: Reading): boolean {
  return !qualifier && !isRuledOut(flags);
}

/** A reading for each time and depth that has both components. */
export function fromComponents(
  eastward: readonly Reading[],
  northward: readonly Reading[],
  formula: Formula,
): Reading[] {
  const northAt = new Map(northward.filter(isUsable).map((north) => [keyOf(north), north.value]));

  return eastward.filter(isUsable).flatMap((east) => {
    const north = northAt.get(keyOf(east));
    const value = north === undefined ? null : formula(east.value, north);

    return value === null ? [] : { ...east, value, flags: NO_FLAGS, importId: null, derived: true };
  });
}

/** What the provider sent, with the derived readings wherever it sent none. In no order. */
export function withDerived(stored: readonly Reading[], derived: readonly Reading[]): Reading[] {
  const storedAt = new Map(stored.map((reading) => [keyOf(reading), reading]));

  const filling = derived.flatMap((reading) => {
    const old = storedAt.get(keyOf(reading));
    if (old && !old.derived) return [];

    return old?.value === reading.value ? old : reading;
  });

  return stored.filter((reading) => !reading.derived).concat(filling);
}
