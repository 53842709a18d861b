import type { Reading } from '../reading';
import { marksOf, storedReading } from './marks';

const BYTES_PER_READING = 3 * 8 + 2 * 4;
const FIELDS = ['times', 'values', 'depths', 'marks', 'importIds'] as const;

/** One parameter's ordered readings, without an object for each: long reads would drown in those. */
export class Columns {
  readonly times: Float64Array;
  readonly values: Float64Array;
  /** NaN for none. */
  readonly depths: Float64Array;
  readonly marks: Int32Array;
  readonly importIds: Int32Array;

  constructor(readonly length: number) {
    const memory = new ArrayBuffer(length * BYTES_PER_READING);

    this.times = new Float64Array(memory, 0, length);
    this.values = new Float64Array(memory, 8 * length, length);
    this.depths = new Float64Array(memory, 16 * length, length).fill(NaN);
    this.marks = new Int32Array(memory, 24 * length, length);
    this.importIds = new Int32Array(memory, 28 * length, length);
  }

  static of(readings: readonly Reading[]): Columns {
    const columns = new Columns(readings.length);

    readings.forEach((reading, place) => {
      columns.times[place] = reading.time;
      columns.values[place] = reading.value;
      columns.depths[place] = reading.depth ?? NaN;
      columns.marks[place] = marksOf(reading);
      columns.importIds[place] = reading.importId ?? 0;
    });
    return columns;
  }

  static join(parts: readonly Columns[]): Columns {
    if (parts[0] && parts.length === 1) return parts[0];

    const whole = new Columns(parts.reduce((sum, part) => sum + part.length, 0));
    let start = 0;

    for (const part of parts) {
      for (const field of FIELDS) whole[field].set(part[field], start);
      start += part.length;
    }
    return whole;
  }

  at(place: number): Reading {
    const depth = this.depths[place] ?? NaN;

    // Flooring gives V8 a small integer again. One boxed time would slow every reading down.
    return storedReading(
      Math.floor(this.times[place] ?? NaN),
      this.values[place] ?? NaN,
      Number.isNaN(depth) ? null : depth,
      this.marks[place] ?? 0,
      this.importIds[place] ?? 0,
    );
  }

  toReadings(): Reading[] {
    const readings: Reading[] = [];

    for (let place = 0; place < this.length; place += 1) readings.push(this.at(place));
    return readings;
  }

  filter(isKept: (place: number) => boolean): Columns {
    const stretches: [start: number, end: number][] = [];
    let count = 0;

    for (let place = 0; place < this.length; place += 1) {
      const start = place;

      while (place < this.length && isKept(place)) place += 1;
      if (place > start) stretches.push([start, place]);
      count += place - start;
    }
    if (count === this.length) return this;

    const kept = new Columns(count);
    let next = 0;

    for (const [start, end] of stretches) {
      for (const field of FIELDS) kept[field].set(this[field].subarray(start, end), next);
      next += end - start;
    }
    return kept;
  }
}
