import { withFlag, type FlagSet } from './flag-set';
import { grossRangeFlag, type GrossRangeLimits } from './gross-range';

interface Flaggable {
  time: number;
  value: number;
  flags: FlagSet;
}

/**
 * Runs the tests over one parameter's readings, oldest first, and sets their flags in place.
 * Each test writes only its own flag, so a manual mark outlasts a second run.
 */
export function flagReadings(readings: readonly Flaggable[], limits: GrossRangeLimits): void {
  for (const reading of readings) {
    reading.flags = withFlag(reading.flags, 'gross_range', grossRangeFlag(reading.value, limits));
  }
}
