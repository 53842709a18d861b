import { FLAG, type Flag } from '@tern/shared/domain';

/** Comparisons are strict, and a threshold that is absent or 0 is off. */
export function grade(amount: number, suspectAbove?: number, failAbove?: number): Flag {
  if (failAbove && amount > failAbove) return FLAG.fail;

  return suspectAbove && amount > suspectAbove ? FLAG.suspect : FLAG.pass;
}
