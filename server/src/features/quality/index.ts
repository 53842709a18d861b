export { flagReadings } from './flag-readings';
export { aggregateFlag, NO_FLAGS, withFlag, type FlagSet } from './flag-set';
