export { flagReadings, reachOf } from './flag-readings';
export {
  aggregateFlag,
  flagOf,
  isRuledOut,
  NO_FLAGS,
  QUALITY_TESTS,
  withFlag,
  worstFlag,
  type FlagSet,
} from './flag-set';
export { listOverrides, loadRules, saveOverride } from './overrides';
export { rulesFor, type Rules } from './rules';
