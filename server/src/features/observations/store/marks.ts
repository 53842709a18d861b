import type { CollectionStatus, Qualifier } from '@tern/shared/domain';
import type { Reading } from '../reading';

// These positions are stored, so the lists may only grow at their ends.
const STATUSES: readonly CollectionStatus[] = ['active', 'inactive', 'testing'];
const QUALIFIERS: readonly (Qualifier | null)[] = [null, '<', '>'];

const DERIVED = 1 << 19;

/** A reading's small facts as one integer: status in bits 0-1, qualifier in 2-3, flags in 4-18. */
export function marksOf({ status, qualifier, flags, derived }: Reading): number {
  const facts = STATUSES.indexOf(status) | (QUALIFIERS.indexOf(qualifier) << 2) | (flags << 4);

  return derived ? facts | DERIVED : facts;
}

export function storedReading(
  time: number,
  value: number,
  depth: number | null,
  marks: number,
  importId: number,
): Reading {
  const status = STATUSES[marks & 0b11];
  const qualifier = QUALIFIERS[(marks >> 2) & 0b11];

  if (!status || qualifier === undefined) throw new Error(`A reading has unknown marks, ${marks}`);

  const flags = (marks & ~DERIVED) >> 4;
  const reading = { time, value, depth, flags, status, qualifier, importId: importId || null };

  return marks & DERIVED ? { ...reading, derived: true } : reading;
}
