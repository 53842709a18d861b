import { DAY_SECONDS } from '@tern/shared/domain';
import type { Reading } from '../reading';
import { ByteReader, ByteWriter, MAX_VARINT_BYTES } from './bytes';
import { Columns } from './columns';
import { marksOf } from './marks';

const VERSION = 1;
const HEADER_BYTES = 3 * MAX_VARINT_BYTES;
const MAX_READING_BYTES = 3 * 2 * MAX_VARINT_BYTES + 2 * 8;

/** Packs one parameter's ordered readings of one UTC day. docs/storage.md gives the format. */
export function packDay(day: number, readings: readonly Reading[]): Buffer {
  const writer = new ByteWriter(HEADER_BYTES + readings.length * MAX_READING_BYTES);
  const hasDepths = readings.some((reading) => reading.depth !== null);
  const [steps, marks, importIds]: [number[], number[], number[]] = [[], [], []];
  let previous = day * DAY_SECONDS;

  for (const reading of readings) {
    steps.push(reading.time - previous);
    marks.push(marksOf(reading));
    importIds.push(reading.importId ?? 0);
    previous = reading.time;
  }

  writer.varint(VERSION);
  writer.varint(readings.length);
  writer.varint(Number(hasDepths));

  writer.runs(steps);
  writer.runs(marks);
  writer.runs(importIds);

  for (const { value, depth } of readings) {
    writer.float(value);
    if (hasDepths) writer.float(depth ?? 0);
  }
  return writer.finish();
}

function readHeader(bytes: Buffer): { reader: ByteReader; count: number; hasDepths: boolean } {
  const reader = new ByteReader(bytes);
  const version = reader.varint();

  if (version !== VERSION) {
    throw new Error(`A packed day has format ${version}, and this Tern reads format ${VERSION}`);
  }

  const count = reader.varint();
  if (8 * count > bytes.length) throw new Error('A packed day is cut short');

  return { reader, count, hasDepths: reader.varint() === 1 };
}

export function countPacked(bytes: Buffer): number {
  return readHeader(bytes).count;
}

/** Writes a day's readings into the columns from `start` on. Returns where they end. */
export function unpackInto(columns: Columns, start: number, day: number, bytes: Buffer): number {
  const { times, values, depths } = columns;
  const { reader, count, hasDepths } = readHeader(bytes);
  const end = start + count;

  reader.runs(times, start, end);
  reader.runs(columns.marks, start, end);
  reader.runs(columns.importIds, start, end);

  for (let place = start, time = day * DAY_SECONDS; place < end; place += 1) {
    times[place] = time += times[place] ?? 0;
    values[place] = reader.float();
    if (hasDepths) depths[place] = reader.float();
  }
  return end;
}

export function unpackDay(day: number, bytes: Buffer): Reading[] {
  const columns = new Columns(countPacked(bytes));

  unpackInto(columns, 0, day, bytes);
  return columns.toReadings();
}
