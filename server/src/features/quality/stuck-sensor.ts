import type { FlatLineTest } from '@tern/shared/contract';
import { FLAG, type Flag } from '@tern/shared/domain';
import { flatLineTest } from './flat-line';
import type { Nature } from './rules';

/** In suspect thresholds: how long a coarse sensor may rest, and how far back its steps are seen. */
const COARSE_REST = 1.5;
const COARSE_MEMORY = 3;

/** How far before a reading its flag can depend on others. */
export function stuckLookBackSeconds(limits: FlatLineTest, { coarseStep }: Nature): number {
  const memory = limits.suspect_threshold * (coarseStep ? COARSE_MEMORY : 1);

  return Math.max(memory, limits.fail_threshold ?? 0);
}

/** The flat line test, but a calm is let off, and a sensor that only takes big steps gets longer. */
export function stuckSensorTest(
  values: readonly number[],
  times: readonly number[],
  limits: FlatLineTest,
  { calm, coarseStep = Infinity }: Nature,
): Flag[] {
  const flags = flatLineTest(values, times, limits);
  let lastFine = -Infinity;
  let lastCoarse = -Infinity;

  for (let index = 0; index < flags.length; index += 1) {
    const time = times[index] ?? NaN;
    const value = values[index] ?? NaN;
    const step = index > 0 ? Math.abs(value - (values[index - 1] ?? value)) : 0;

    if (step >= coarseStep) lastCoarse = time;
    else if (step > 0) lastFine = time;

    const isCalm = calm && value >= calm[0] && value <= calm[1];
    const isCoarse =
      time - lastCoarse < COARSE_REST * limits.suspect_threshold &&
      time - lastFine > COARSE_MEMORY * limits.suspect_threshold;

    if (isCalm || isCoarse) flags[index] = FLAG.pass;
  }
  return flags;
}
