import type { SpikeTest } from '@tern/shared/contract';
import { FLAG, type Flag } from '@tern/shared/domain';
import { grade } from './grade';

/** How far a value stands out, given how much it exceeds the one before and the one after. */
const HEIGHT = {
  average: (before: number, after: number) => Math.abs(before + after) / 2,
  differential: (before: number, after: number) =>
    before * after > 0 ? Math.min(Math.abs(before), Math.abs(after)) : 0,
};

/** Flags values that stand out from both neighbours. */
export function spikeTest(values: readonly number[], limits: SpikeTest): Flag[] {
  const heightOf = HEIGHT[limits.method ?? 'average'];

  return values.map((value, index) => {
    const before = value - (values[index - 1] ?? NaN);
    const after = value - (values[index + 1] ?? NaN);

    if (Number.isNaN(value)) return FLAG.missing;
    if (Number.isNaN(before + after)) return FLAG.notEvaluated;

    return grade(heightOf(before, after), limits.suspect_threshold, limits.fail_threshold);
  });
}
