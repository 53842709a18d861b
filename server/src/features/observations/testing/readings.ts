import { COLLECTION_STATUSES } from '@tern/shared/domain';
import fc from 'fast-check';
import type { Reading } from '../reading';
import { inOrder } from '../store/merge';

export function reading(time: number, value: number, rest: Partial<Reading> = {}): Reading {
  const plain = { depth: null, flags: 0, qualifier: null, importId: null };

  return { time, value, status: 'active', ...plain, ...rest };
}

/** `count` times, `stepSeconds` apart. */
export function every(stepSeconds: number, count: number, start = 0): number[] {
  return Array.from({ length: count }, (_, index) => start + index * stepSeconds);
}

/** One parameter's ordered readings, with every field varied. */
export function anyReadings(
  time: fc.Arbitrary<number>,
  value = fc.double({ noNaN: true, noDefaultInfinity: true }),
): fc.Arbitrary<Reading[]> {
  const withDepth = (depth: fc.Arbitrary<number | null>) =>
    fc.array(
      fc.record({
        time,
        value,
        depth,
        flags: fc.nat(2 ** 15 - 1),
        status: fc.constantFrom(...COLLECTION_STATUSES),
        qualifier: fc.constantFrom(null, '<' as const, '>' as const),
        importId: fc.option(fc.integer({ min: 1, max: 2 ** 31 - 1 })),
      }),
      { maxLength: 60, size: 'max' },
    );

  return fc
    .oneof(withDepth(fc.constant(null)), withDepth(fc.constantFrom(0, 0.5, 12.345)))
    .map((readings) => inOrder(readings.map((fields) => ({ ...fields }))).readings);
}
