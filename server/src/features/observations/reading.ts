import { DAY_SECONDS, type CollectionStatus, type Qualifier } from '@tern/shared/domain';
import type { FlagSet } from '../quality';

/** One value of one parameter, in its canonical unit. Its time and depth identify it. */
export interface Reading {
  /** Whole epoch seconds. */
  time: number;
  value: number;
  /** Metres. Null unless the parameter is profiling. */
  depth: number | null;
  flags: FlagSet;
  status: CollectionStatus;
  qualifier: Qualifier | null;
  importId: number | null;
}

/** Oldest first, then shallowest first. */
export function compareReadings(a: Reading, b: Reading): number {
  return a.time - b.time || (a.depth ?? 0) - (b.depth ?? 0);
}

export function isSameValue(a: Reading, b: Reading): boolean {
  return a.value === b.value && a.qualifier === b.qualifier;
}

/** UTC days since 1970. */
export function dayOf(time: number): number {
  return Math.floor(time / DAY_SECONDS);
}
