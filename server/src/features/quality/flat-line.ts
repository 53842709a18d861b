import type { FlatLineTest } from '@tern/shared/contract';
import { FLAG, type Flag } from '@tern/shared/domain';
import { grade } from './grade';

/** The highest value of a window that only moves forward, in constant time for each step. */
class SlidingMax {
  private readonly indexes: Int32Array;
  private readonly values: Float64Array;
  private head = 0;
  private tail = 0;

  constructor(capacity: number) {
    this.indexes = new Int32Array(capacity);
    this.values = new Float64Array(capacity);
  }

  add(index: number, value: number): void {
    while (this.tail > this.head && (this.values[this.tail - 1] ?? NaN) <= value) this.tail -= 1;
    this.indexes[this.tail] = index;
    this.values[this.tail++] = value;
  }

  /** The start is never past the last index that was added. */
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
  const [highs, lows] = [new SlidingMax(values.length), new SlidingMax(values.length)];
  const { tolerance, suspect_threshold, fail_threshold } = limits;
  const flags = new Array<Flag>(values.length).fill(FLAG.missing);

  for (let index = 0, start = 0; index < values.length; index += 1) {
    const value = values[index] ?? NaN;
    if (Number.isNaN(value)) continue;

    highs.add(index, value);
    lows.add(index, -value);
    while (start < index && highs.since(start) + lows.since(start) >= tolerance) start += 1;

    flags[index] = FLAG.pass;
    if (start === index || index < 2) continue;

    const time = times[index] ?? NaN;
    const covered = time - (times[start] ?? NaN) + (time - (times[index - 1] ?? NaN));

    flags[index] = grade(covered, suspect_threshold, fail_threshold);
  }
  return flags;
}
