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

/** QARTOD's order of precedence. */
const PRECEDENCE: readonly Flag[] = [
  FLAG.missing,
  FLAG.notEvaluated,
  FLAG.pass,
  FLAG.suspect,
  FLAG.fail,
];

/** A flag's stored code is its place here. A missing value is never stored. */
const CODES = PRECEDENCE.slice(1);

/** The code of each flag, by its number. */
const CODE_OF = Uint8Array.from({ length: FLAG.missing + 1 }, (_, flag) =>
  Math.max(
    CODES.findIndex((coded) => coded === flag),
    0,
  ),
);

function shiftOf(test: QualityTest): number {
  return QUALITY_TESTS.indexOf(test) * BITS;
}

/** Sets one test's flag, for as many readings as it is called with. */
export function flagSetter(test: QualityTest): (flags: FlagSet, flag: Flag) => FlagSet {
  const shift = shiftOf(test);

  return (flags, flag) => (flags & ~(MASK << shift)) | ((CODE_OF[flag] ?? 0) << shift);
}

export function withFlag(flags: FlagSet, test: QualityTest, flag: Flag): FlagSet {
  return flagSetter(test)(flags, flag);
}

export function flagOf(flags: FlagSet, test: QualityTest): Flag {
  return CODES[(flags >> shiftOf(test)) & MASK] ?? FLAG.notEvaluated;
}

/** A failure has the highest code, so no other has all of its bits. */
const OUT_OF_RANGE = withFlag(NO_FLAGS, 'gross_range', FLAG.fail);
const MARKED_BAD = withFlag(NO_FLAGS, 'manual', FLAG.fail);

/** Whether a reading is known to be wrong, whatever the readings around it are. */
export function isRuledOut(flags: FlagSet): boolean {
  return (flags & OUT_OF_RANGE) === OUT_OF_RANGE || (flags & MARKED_BAD) === MARKED_BAD;
}

export function worstFlag(flags: readonly Flag[]): Flag {
  return PRECEDENCE.findLast((flag) => flags.includes(flag)) ?? FLAG.missing;
}

/** A long series asks millions of times about a handful of sets. */
const aggregates = new Map<FlagSet, Flag>();

/** The one flag that stands for a reading. */
export function aggregateFlag(flags: FlagSet): Flag {
  const known = aggregates.get(flags);
  if (known) return known;

  const worst = worstFlag(QUALITY_TESTS.map((test) => flagOf(flags, test)));

  aggregates.set(flags, worst);
  return worst;
}
