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
  const { threshold, fail_threshold } = limits;
  const flags = new Array<Flag>(values.length);
  let previousValue = NaN;
  let previousTime = NaN;

  for (let index = 0; index < values.length; index += 1) {
    const value = values[index] ?? NaN;
    const time = times[index] ?? NaN;
    const rate = Math.abs(value - previousValue) / Math.max(time - previousTime, shortestSeconds);

    flags[index] = Number.isNaN(value) ? FLAG.missing : grade(rate, threshold, fail_threshold);
    previousValue = value;
    previousTime = time;
  }
  return flags;
}
