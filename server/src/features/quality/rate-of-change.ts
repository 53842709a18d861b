import type { RateOfChangeTest } from '@tern/shared/contract';
import { FLAG, type Flag } from '@tern/shared/domain';
import { grade } from './grade';

/** Flags values that are reached too quickly. A step counts as lasting at least `shortestSeconds`. */
export function rateOfChangeTest(
  values: readonly number[],
  times: readonly number[],
  limits: RateOfChangeTest,
  shortestSeconds = 0,
): Flag[] {
  return values.map((value, index) => {
    if (Number.isNaN(value)) return FLAG.missing;

    const step = Math.abs(value - (values[index - 1] ?? NaN));
    const seconds = Math.max((times[index] ?? NaN) - (times[index - 1] ?? NaN), shortestSeconds);

    return grade(step / seconds, limits.threshold, limits.fail_threshold);
  });
}
