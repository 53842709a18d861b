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
  const { suspect_threshold, fail_threshold } = limits;
  const flags = new Array<Flag>(values.length);
  let previous = NaN;

  for (let index = 0; index < values.length; index += 1) {
    const value = values[index] ?? NaN;
    const before = value - previous;
    const after = index + 1 < values.length ? value - (values[index + 1] ?? NaN) : NaN;

    if (Number.isNaN(value)) flags[index] = FLAG.missing;
    else if (Number.isNaN(before + after)) flags[index] = FLAG.notEvaluated;
    else flags[index] = grade(heightOf(before, after), suspect_threshold, fail_threshold);
    previous = value;
  }
  return flags;
}
