import type { DepthGrid } from '@tern/shared/contract';

export interface Sample {
  depthMeters: number;
  value: number;
}

/** The depths that have a value at an instant, each blended between the times either side. */
export function samplesAt({ timestamps, depths, values, gaps }: DepthGrid, time: number): Sample[] {
  const first = timestamps[0] ?? Infinity;
  const last = timestamps.at(-1) ?? -Infinity;
  if (time < first || time > last || gaps.some(([from, to]) => from < time && time < to)) return [];

  const place = last > first ? ((time - first) / (last - first)) * (timestamps.length - 1) : 0;

  return depths.flatMap((depthMeters, row) => {
    const before = values[row]?.[Math.floor(place)] ?? null;
    const after = values[row]?.[Math.ceil(place)] ?? null;
    const value =
      before !== null && after !== null
        ? before + (after - before) * (place % 1)
        : (values[row]?.[Math.round(place)] ?? null);

    return value === null ? [] : [{ depthMeters, value }];
  });
}

/** Between the samples above and below. Nothing is guessed beyond the shallowest and the deepest. */
export function valueAtDepth(samples: readonly Sample[], depthMeters: number): number | null {
  const index = samples.findIndex((sample) => sample.depthMeters >= depthMeters);
  const below = samples[index];
  const above = samples[index - 1];

  if (below?.depthMeters === depthMeters) return below.value;
  if (!above || !below) return null;

  const share = (depthMeters - above.depthMeters) / (below.depthMeters - above.depthMeters);
  return above.value + (below.value - above.value) * share;
}
