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
  /** Worked out from other readings. It gives way to one that is sent. */
  derived?: true;
}

/** A copy that is spelt out, as a spread takes several times as long and every new reading needs one. */
export function withFlags(reading: Reading, flags: FlagSet): Reading {
  const { time, value, depth, status, qualifier, importId } = reading;

  if (reading.derived) return { ...reading, flags };
  return { time, value, depth, flags, status, qualifier, importId };
}

/** Oldest first, then shallowest first. */
export function compareReadings(a: Reading, b: Reading): number {
  return a.time - b.time || (a.depth ?? 0) - (b.depth ?? 0);
}

/** A change of unit and back again moves a value's last bits. */
const ROUNDING = 1e-14;

export function isSameValue(a: Reading, b: Reading): boolean {
  return Math.abs(a.value - b.value) <= Math.abs(a.value) * ROUNDING && a.qualifier === b.qualifier;
}

/** UTC days since 1970. */
export function dayOf(time: number): number {
  return Math.floor(time / DAY_SECONDS);
}
