import type { DepthRange } from '@tern/shared/chart';
import { depthUnit, formatDepth, type UnitSystem } from '@tern/shared/domain';
import { depthLabel, type Reading } from '@tern/shared/scene';

export function depthRangeProblem({ minDepth, maxDepth }: DepthRange): string | null {
  if (![minDepth, maxDepth].every((depth) => Number.isFinite(depth) && depth >= 0)) {
    return 'Each depth must be a number, zero or more.';
  }
  return minDepth > maxDepth ? 'The minimum depth may not exceed the maximum.' : null;
}

/** A blank is no number, though `Number` takes it for zero. */
export function readNumber(text: string | null): number {
  return text?.trim() ? Number(text) : NaN;
}

/** `minDepth` and `maxDepth` of an address, in metres. */
export function readDepthRange(
  min: string | null,
  max: string | null,
): { range?: DepthRange; problem?: string } {
  if (min === null && max === null) return {};

  const range = { minDepth: readNumber(min ?? '0'), maxDepth: readNumber(max) };
  const problem = depthRangeProblem(range);

  return problem ? { problem } : { range };
}

/** A sensor counts by the depth on its chip too: one at 5 m lies in a range that ends at 16 ft. */
export function withinRange(
  sensors: readonly Reading[],
  { minDepth, maxDepth }: DepthRange,
  system: UnitSystem,
): Reading[] {
  const ends = [minDepth, maxDepth].map((depth) => formatDepth(depth, system));

  return sensors.filter(({ parameter }) => {
    const depth = parameter.depth ?? 0;

    return (depth >= minDepth && depth <= maxDepth) || ends.includes(formatDepth(depth, system));
  });
}

/** Where the sliders end: at the depth on the deepest sensor's chip, or just beyond a profile's deepest reading. */
export function sliderEnd(deepestMeters: number, isProfile: boolean, system: UnitSystem): number {
  const { meters } = depthUnit(system);
  const onChip = parseFloat(formatDepth(deepestMeters, system)) || 0;

  return (isProfile ? Math.ceil(deepestMeters / meters) : onChip) * meters;
}

export function nameRange({ minDepth, maxDepth }: DepthRange, system: UnitSystem): string {
  return `${formatDepth(minDepth, system)} to ${formatDepth(maxDepth, system)}`;
}

/** What is on the chart, in a word or two: '16 ft', '3 depths' or 'All depths'. */
export function nameDepths(
  chosen: readonly Reading[],
  depths: readonly Reading[],
  range: DepthRange | undefined,
  system: UnitSystem,
): string {
  if (range) return nameRange(range, system);
  if (chosen.length === depths.length) return 'All depths';

  const [first, ...others] = chosen;
  return first && others.length === 0 ? depthLabel(first, system) : `${chosen.length} depths`;
}
