import type { CollectionStatus, Qualifier } from '@tern/shared/domain';
import type { FlagSet } from '../../quality';
import type { Reading } from '../reading';

// These positions are stored, so the lists may only grow at their ends.
const STATUSES: readonly CollectionStatus[] = ['active', 'inactive', 'testing'];
const QUALIFIERS: readonly (Qualifier | null)[] = [null, '<', '>'];

const DERIVED = 1 << 19;

/** A reading's small facts as one integer: status in bits 0-1, qualifier in 2-3, flags in 4-18. */
export function marksOf({ status, qualifier, flags, derived }: Reading): number {
  const isUsual = status === 'active' && qualifier === null;
  const kind = isUsual ? 0 : STATUSES.indexOf(status) | (QUALIFIERS.indexOf(qualifier) << 2);
  const facts = kind | (flags << 4);

  return derived ? facts | DERIVED : facts;
}

function unknown(marks: number): never {
  throw new Error(`A reading has unknown marks, ${marks}`);
}

export function statusIn(marks: number): CollectionStatus {
  return STATUSES[marks & 0b11] ?? unknown(marks);
}

export function qualifierIn(marks: number): Qualifier | null {
  const qualifier = QUALIFIERS[(marks >> 2) & 0b11];

  return qualifier === undefined ? unknown(marks) : qualifier;
}

export function flagsIn(marks: number): FlagSet {
  return (marks & ~DERIVED) >> 4;
}

export function storedReading(
  time: number,
  value: number,
  depth: number | null,
  marks: number,
  importId: number,
): Reading {
  const status = statusIn(marks);
  const qualifier = qualifierIn(marks);
  const flags = flagsIn(marks);
  const reading = { time, value, depth, flags, status, qualifier, importId: importId || null };

  return marks & DERIVED ? { ...reading, derived: true } : reading;
}
