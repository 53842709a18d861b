import { FLAG } from '@tern/shared/domain';
import type { ParameterKind, Span } from '../parameters';
import type { TestFlag } from './flag-set';

export type GrossRangeLimits = Pick<ParameterKind, 'failSpan' | 'suspectSpan'>;

/** A value on a limit is inside it, also when a change of unit has disturbed its last digits. */
const ROUNDING = 1e-12;

function isOutside(value: number, [min, max]: Span): boolean {
  return value < min - Math.abs(min) * ROUNDING || value > max + Math.abs(max) * ROUNDING;
}

export function grossRangeFlag(value: number, limits: GrossRangeLimits): TestFlag {
  if (!limits.failSpan) return FLAG.notEvaluated;
  if (isOutside(value, limits.failSpan)) return FLAG.fail;

  return limits.suspectSpan && isOutside(value, limits.suspectSpan) ? FLAG.suspect : FLAG.pass;
}
