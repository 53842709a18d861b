import { DAY_SECONDS } from '@tern/shared/domain';
import type { Reading } from '../reading';
import { ByteReader, ByteWriter, MAX_VARINT_BYTES } from './bytes';
import { marksOf, storedReading } from './marks';

const VERSION = 1;
const HEADER_BYTES = 3 * MAX_VARINT_BYTES;
const MAX_READING_BYTES = 3 * 2 * MAX_VARINT_BYTES + 2 * 8;

/** Packs one parameter's ordered readings of one UTC day. docs/storage.md gives the format. */
export function packDay(day: number, readings: readonly Reading[]): Buffer {
  const writer = new ByteWriter(HEADER_BYTES + readings.length * MAX_READING_BYTES);
  const hasDepths = readings.some((reading) => reading.depth !== null);
  const midnight = day * DAY_SECONDS;

  writer.varint(VERSION);
  writer.varint(readings.length);
  writer.varint(Number(hasDepths));

  writer.runs(readings.map(({ time }, index) => time - (readings[index - 1]?.time ?? midnight)));
  writer.runs(readings.map(marksOf));
  writer.runs(readings.map(({ importId }) => importId ?? 0));

  for (const { value, depth } of readings) {
    writer.float(value);
    if (hasDepths) writer.float(depth ?? 0);
  }
  return writer.finish();
}

export function unpackDay(day: number, bytes: Buffer): Reading[] {
  const reader = new ByteReader(bytes);
  const version = reader.varint();

  if (version !== VERSION) {
    throw new Error(`A packed day has format ${version}, and this Tern reads format ${VERSION}`);
  }

  const count = reader.varint();
  const hasDepths = reader.varint() === 1;
  const steps = reader.runs(count);
  const marks = reader.runs(count);
  const importIds = reader.runs(count);
  let time = day * DAY_SECONDS;

  return steps.map((step, index) => {
    const value = reader.float();
    const depth = hasDepths ? reader.float() : null;

    time += step;
    return storedReading(time, value, depth, marks[index] ?? 0, importIds[index] ?? 0);
  });
}
