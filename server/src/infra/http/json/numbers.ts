const COMMA = 0x2c;
const ZERO = 0x30;

/** The longest number in JSON has 25 characters, and they are copied four at a time. */
const TEXT_BYTES = 28;
const SLOT_BITS = 13;
const SLOTS = 2 ** SLOT_BITS;

// Finding a fraction's shortest digits is slow, and a sensor gives the same few thousand values
// over and over. So each slot remembers the text of the last number that fell in it.
const known = new Float64Array(SLOTS).fill(NaN);
const lengths = new Uint8Array(SLOTS);
const texts = new DataView(new ArrayBuffer(SLOTS * TEXT_BYTES));
const bits = new DataView(new ArrayBuffer(8));

function slotOf(value: number): number {
  bits.setFloat64(0, value);

  const mixed = Math.imul(bits.getInt32(0), 0x9e3779b1) ^ bits.getInt32(4);
  const slot = Math.imul(mixed, 0x85ebca6b) >>> (32 - SLOT_BITS);

  if (known[slot] !== value) {
    const text = Number.isFinite(value) ? String(value) : 'null';

    for (let at = 0; at < text.length; at += 1) {
      texts.setUint8(slot * TEXT_BYTES + at, text.charCodeAt(at));
    }
    known[slot] = value;
    lengths[slot] = text.length;
  }
  return slot;
}

function writeRemembered(view: DataView, start: number, value: number): number {
  const slot = slotOf(value);
  const length = lengths[slot] ?? 0;

  for (let at = 0; at < length; at += 4) {
    view.setInt32(start + at, texts.getInt32(slot * TEXT_BYTES + at, true), true);
  }
  return start + length;
}

function writeWhole(view: DataView, start: number, value: number): number {
  let end = start + 1;

  for (let power = 10; power <= value; power *= 10) end += 1;
  for (let at = end - 1, rest = value; at >= start; at -= 1) {
    const tens = (rest / 10) | 0;

    view.setUint8(at, ZERO + rest - tens * 10);
    rest = tens;
  }
  return end;
}

let scratch = new DataView(new ArrayBuffer(0));

/** What `JSON.stringify` puts between a list's brackets. As there, NaN becomes null. */
export function joinNumbers(values: Float64Array): Buffer {
  const room = values.length * (TEXT_BYTES + 1);
  if (scratch.byteLength < room) scratch = new DataView(new ArrayBuffer(room));

  const view = scratch;
  let end = 0;

  for (let place = 0; place < values.length; place += 1) {
    const value = values[place] ?? NaN;

    if (place > 0) view.setUint8(end++, COMMA);
    end =
      value >= 0 && (value | 0) === value
        ? writeWhole(view, end, value | 0)
        : writeRemembered(view, end, Number.isNaN(value) ? Infinity : value);
  }
  return Buffer.from(view.buffer.slice(0, end));
}
