export { flagReadings } from './flag-readings';
export { aggregateFlag, flagOf, NO_FLAGS, withFlag, type FlagSet } from './flag-set';
