const MORE = 0x80;

/** The longest varint of 32 bits. */
export const MAX_VARINT_BYTES = 5;

export class ByteWriter {
  private readonly bytes: Buffer;
  private offset = 0;

  constructor(capacity: number) {
    this.bytes = Buffer.allocUnsafe(capacity);
  }

  /** Unsigned LEB128: seven bits a byte, lowest first. */
  varint(value: number): void {
    let rest = value;

    for (; rest >= MORE; rest >>>= 7) this.bytes[this.offset++] = rest | MORE;
    this.bytes[this.offset++] = rest;
  }

  float(value: number): void {
    this.offset = this.bytes.writeDoubleBE(value, this.offset);
  }

  /** Pairs of a value and how many times in a row it occurs. */
  runs(values: readonly number[]): void {
    let length = 0;

    values.forEach((value, index) => {
      length += 1;
      if (values[index + 1] === value) return;

      this.varint(value);
      this.varint(length);
      length = 0;
    });
  }

  finish(): Buffer {
    return this.bytes.subarray(0, this.offset);
  }
}

/** Reading past the end throws, so a damaged row is never taken for readings. */
export class ByteReader {
  private offset = 0;

  constructor(private readonly bytes: Buffer) {}

  varint(): number {
    let value = 0;

    for (let weight = 1; ; weight *= MORE) {
      const byte = this.bytes.readUInt8(this.offset++);

      value += (byte % MORE) * weight;
      if (byte < MORE) return value;
    }
  }

  float(): number {
    this.offset += 8;
    return this.bytes.readDoubleBE(this.offset - 8);
  }

  runs(count: number): number[] {
    const values: number[] = [];

    while (values.length < count) {
      const value = this.varint();
      const end = Math.min(values.length + this.varint(), count);

      while (values.length < end) values.push(value);
    }
    return values;
  }
}
