const MORE = 0x80;

/** The longest varint of 32 bits. */
export const MAX_VARINT_BYTES = 5;

function viewOf(bytes: Buffer): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

export class ByteWriter {
  private readonly bytes: Buffer;
  private readonly view: DataView;
  private offset = 0;

  constructor(capacity: number) {
    this.bytes = Buffer.allocUnsafe(capacity);
    this.view = viewOf(this.bytes);
  }

  /** Unsigned LEB128: seven bits a byte, lowest first. */
  varint(value: number): void {
    let rest = value;

    for (; rest >= MORE; rest >>>= 7) this.bytes[this.offset++] = rest | MORE;
    this.bytes[this.offset++] = rest;
  }

  float(value: number): void {
    this.view.setFloat64(this.offset, value);
    this.offset += 8;
  }

  /** Pairs of a value and how many times in a row it occurs. */
  runs(values: readonly number[]): void {
    for (let start = 0, end = 1; end <= values.length; end += 1) {
      if (end < values.length && values[end] === values[start]) continue;

      this.varint(values[start] ?? 0);
      this.varint(end - start);
      start = end;
    }
  }

  finish(): Buffer {
    return this.bytes.subarray(0, this.offset);
  }
}

/** Reading past the end throws, so a damaged row is never taken for readings. */
export class ByteReader {
  private readonly view: DataView;
  private offset = 0;

  constructor(bytes: Buffer) {
    this.view = viewOf(bytes);
  }

  varint(): number {
    let value = 0;

    for (let weight = 1; ; weight *= MORE) {
      const byte = this.view.getUint8(this.offset++);

      value += (byte % MORE) * weight;
      if (byte < MORE) return value;
    }
  }

  float(): number {
    this.offset += 8;
    return this.view.getFloat64(this.offset - 8);
  }

  /** Fills a stretch of a column from a run list. */
  runs(column: Float64Array | Int32Array, start: number, end: number): void {
    for (let place = start; place < end;) {
      const value = this.varint();
      const stop = Math.min(place + this.varint(), end);

      column.fill(value, place, stop);
      place = stop;
    }
  }
}
