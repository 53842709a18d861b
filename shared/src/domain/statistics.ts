/** A wind rose's speed bins are [0, 1), [1, 2) and so on in m/s. The last has no end. */
export const ROSE_SPEED_BINS = 8;

/** How the usual range for a date is found. */
export const USUAL_RANGE = {
  lowPercentile: 10,
  highPercentile: 90,
  daysEitherSide: 3,
  leastYears: 2,
} as const;

/** The longest range that can be set beside other years: a leap year, and a day for time zones. */
export const MAX_COMPARED_DAYS = 367;
