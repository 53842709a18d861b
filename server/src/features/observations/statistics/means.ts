import { FLAG } from '@tern/shared/domain';
import { aggregateFlag } from '../../quality';
import type { Reading } from '../reading';

export function hasPassed({ flags }: Reading): boolean {
  return aggregateFlag(flags) !== FLAG.fail;
}

/** Whether a reading may go into a mean: a limit of detection is no measurement. */
export function isMeasurement(reading: Reading): boolean {
  return !reading.qualifier && hasPassed(reading);
}

/** The mean value of the items that share each key, in the order in which the keys first come. */
export function meansBy<Item extends { value: number }>(
  items: readonly Item[],
  keyOf: (item: Item) => number,
): Map<number, number> {
  const totals = new Map<number, { sum: number; count: number }>();

  for (const item of items) {
    const key = keyOf(item);
    const total = totals.get(key);

    if (total) {
      total.sum += item.value;
      total.count += 1;
    } else totals.set(key, { sum: item.value, count: 1 });
  }

  // Seven digits are finer than any sensor, and halve the size of a reply.
  return new Map(
    [...totals].map(([key, { sum, count }]) => [key, Number((sum / count).toPrecision(7))]),
  );
}
