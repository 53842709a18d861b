import type { GrossRangeTest } from '@tern/shared/contract';
import { FLAG, type Flag } from '@tern/shared/domain';

/** A value on a limit is inside it, also when a change of unit has disturbed its last digits. */
const ROUNDING = 1e-12;

function widened(span: readonly number[]): [min: number, max: number] {
  const [min, max] = [Math.min(...span), Math.max(...span)];

  return [min - Math.abs(min) * ROUNDING, max + Math.abs(max) * ROUNDING];
}

/** Flags values outside a span. In all four tests, NaN is a missing value. */
export function grossRangeTest(values: readonly number[], limits: GrossRangeTest): Flag[] {
  const [failBelow, failAbove] = widened(limits.fail_span);
  const [doubtBelow, doubtAbove] = widened(limits.suspect_span ?? limits.fail_span);

  return values.map((value) => {
    if (Number.isNaN(value)) return FLAG.missing;
    if (value < failBelow || value > failAbove) return FLAG.fail;

    return value < doubtBelow || value > doubtAbove ? FLAG.suspect : FLAG.pass;
  });
}
