import type { FlatLineTest } from '@tern/shared/contract';
import { FLAG, type Flag } from '@tern/shared/domain';
import { grade } from './grade';

/** The highest value of a window that only moves forward, in constant time for each step. */
class SlidingMax {
  private readonly indexes: number[] = [];
  private readonly values: number[] = [];
  private head = 0;

  add(index: number, value: number): void {
    while (this.values.length > this.head && (this.values.at(-1) ?? NaN) <= value) {
      this.indexes.pop();
      this.values.pop();
    }
    this.indexes.push(index);
    this.values.push(value);
  }

  since(start: number): number {
    while ((this.indexes[this.head] ?? Infinity) < start) this.head += 1;
    return this.values[this.head] ?? NaN;
  }
}

/**
 * Flags values that have stayed within the tolerance for too long. The reference counts readings,
 * by the median interval of the whole series. This measures the time that they cover, which is the
 * same at a steady interval, and lets no distant reading change a flag.
 */
export function flatLineTest(
  values: readonly number[],
  times: readonly number[],
  limits: FlatLineTest,
): Flag[] {
  const [highs, lows] = [new SlidingMax(), new SlidingMax()];
  let start = 0;

  return values.map((value, index) => {
    if (Number.isNaN(value)) return FLAG.missing;

    highs.add(index, value);
    lows.add(index, -value);
    while (start < index && highs.since(start) + lows.since(start) >= limits.tolerance) start += 1;
    if (start === index || index < 2) return FLAG.pass;

    const time = times[index] ?? NaN;
    const covered = time - (times[start] ?? NaN) + (time - (times[index - 1] ?? NaN));

    return grade(covered, limits.suspect_threshold, limits.fail_threshold);
  });
}
