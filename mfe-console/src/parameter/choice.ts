import type { DepthRange, SeriesSource } from '@tern/shared/chart';
import type { UnitSystem } from '@tern/shared/domain';
import { depthLabel, directionOf, type Reading } from '@tern/shared/scene';

export function idOf(reading: Reading): number {
  return reading.parameter.parameter_id;
}

export function isSameQuantity(one: Reading, other: Reading): boolean {
  return one.parameter.standard_name === other.parameter.standard_name;
}

/** The same quantity at each depth where the platform measures it, shallowest first. */
export function atEveryDepth(reading: Reading, readings: readonly Reading[]): Reading[] {
  return readings.filter((other) => isSameQuantity(reading, other));
}

/** Those that a comma list names, in its order. The page's own stands in when its quantity is not among them. */
export function chosenReadings(
  idList: string | null,
  own: Reading,
  readings: readonly Reading[],
): Reading[] {
  const ids = [...new Set(idList?.split(',').map(Number))];
  const named = ids.flatMap((id) => readings.filter((reading) => idOf(reading) === id));
  const depths = atEveryDepth(own, named);

  return [...(depths.length > 0 ? depths : [own]), ...named.filter((one) => !depths.includes(one))];
}

/** 'Wind speed, air temperature, and pH'. */
export function listNames(chosen: readonly Reading[]): string {
  const names = [...new Set(chosen.map(({ name }) => name))].map((name, index) =>
    index === 0 ? name : name.replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase()),
  );

  return new Intl.ListFormat('en-US').format(names);
}

/** Each is named by what tells it from the others: its depth, its quantity, or both. */
export function describeSources(
  chosen: readonly Reading[],
  readings: readonly Reading[],
  system: UnitSystem,
  depthRange: DepthRange | undefined,
): Omit<SeriesSource, 'obsDatasetId' | 'color'>[] {
  return chosen.map((one, index) => {
    const depth = atEveryDepth(one, readings).length > 1 ? depthLabel(one, system) : undefined;
    const isMixed = chosen.some((other) => !isSameQuantity(one, other));
    const hasPeers = atEveryDepth(one, chosen).length > 1;
    const direction = index === 0 && !hasPeers ? directionOf(one, readings) : undefined;
    const sense = direction?.configuration.sense;

    return {
      parameterId: idOf(one),
      ...(isMixed ? { label: one.name, detail: depth } : { label: depth ?? one.name }),
      unit: one.unit,
      sense: one.configuration.sense,
      isProfile: one.parameter.profiling,
      depthRange: one.parameter.profiling ? depthRange : undefined,
      direction: direction && sense && { parameterId: idOf(direction), sense },
    };
  });
}

/** Each depth of the page's quantity owns a colour, whatever else is drawn. Other quantities take the next ones. */
export function colorIndexes(chosen: readonly Reading[], depths: readonly Reading[]): number[] {
  const order = [...depths, ...chosen.filter((one) => !depths.includes(one))];

  return chosen.map((one) => order.indexOf(one));
}
