import type { SeriesSummary } from '@tern/shared/contract';
import { meanBearing } from '@tern/shared/domain';
import type { Reading } from '../reading';
import { hasPassed } from './means';

type Figures = Pick<SeriesSummary, 'minimum' | 'mean' | 'maximum'>;
type Figure = Figures['mean'];

/** `<0.1` lies just below 0.1, and `>5` just above 5. */
function compare(a: Reading, b: Reading): number {
  const side = ({ qualifier }: Reading): number => (qualifier ? (qualifier === '<' ? -1 : 1) : 0);

  return a.value - b.value || side(a) - side(b);
}

/** With limits taken as values, the mean is a bound on the true one, unless they lie both ways. */
function meanOf(readings: readonly Reading[]): Figure {
  const sides = [...new Set(readings.flatMap(({ qualifier }) => qualifier ?? []))];
  const sum = readings.reduce((total, { value }) => total + value, 0);

  return sides.length > 1 ? null : { value: sum / readings.length, qualifier: sides[0] ?? null };
}

function figuresOf(readings: readonly Reading[], isBearing: boolean): Figures {
  if (isBearing || readings.length === 0) {
    const value = meanBearing(readings.map((reading) => reading.value));

    // A circle has no least or greatest.
    return {
      minimum: null,
      mean: value === null ? null : { value, qualifier: null },
      maximum: null,
    };
  }

  const extreme = (sign: number): Figure => {
    const { value, qualifier } = readings.reduce((a, b) => (sign * compare(b, a) > 0 ? b : a));

    return { value, qualifier };
  };
  return { minimum: extreme(-1), mean: meanOf(readings), maximum: extreme(1) };
}

export function summarize(
  readings: readonly Reading[],
  isBearing: boolean,
): Figures & Pick<SeriesSummary, 'count' | 'failed' | 'deepest'> {
  const passed = readings.filter(hasPassed);

  return {
    count: readings.length,
    failed: readings.length - passed.length,
    ...figuresOf(passed, isBearing),
    deepest: readings.reduce<number | null>(
      (deepest, { depth }) => (depth === null ? deepest : Math.max(deepest ?? 0, depth)),
      null,
    ),
  };
}
