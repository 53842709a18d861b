import { FLAG, type Flag } from '@tern/shared/domain';

/** The order is part of the stored format: add to the end only. */
export const QUALITY_TESTS = [
  'gross_range',
  'spike',
  'rate_of_change',
  'flat_line',
  'manual',
] as const;
export type QualityTest = (typeof QUALITY_TESTS)[number];

/** Every test's flag for one reading, three bits each. In `NO_FLAGS`, none has been evaluated. */
export type FlagSet = number;
export const NO_FLAGS: FlagSet = 0;

const BITS = 3;
const MASK = 0b111;

/** Stored codes rise in QARTOD's order of precedence. A missing value is never stored. */
const CODES = [FLAG.notEvaluated, FLAG.pass, FLAG.suspect, FLAG.fail] as const;
export type TestFlag = (typeof CODES)[number];

function shiftOf(test: QualityTest): number {
  return QUALITY_TESTS.indexOf(test) * BITS;
}

export function withFlag(flags: FlagSet, test: QualityTest, flag: TestFlag): FlagSet {
  const shift = shiftOf(test);

  return (flags & ~(MASK << shift)) | (CODES.indexOf(flag) << shift);
}

export function flagOf(flags: FlagSet, test: QualityTest): TestFlag {
  return CODES[(flags >> shiftOf(test)) & MASK] ?? FLAG.notEvaluated;
}

/** The worst of the flags, in the order 2, 1, 3, 4. */
export function aggregateFlag(flags: FlagSet): Flag {
  let worst = 0;

  for (let rest = flags; rest > 0; rest >>= BITS) worst = Math.max(worst, rest & MASK);
  return CODES[worst] ?? FLAG.notEvaluated;
}
