import { readDds, refusalIn } from './opendap-text';

const MARK = /\r?\nData:\r?\n/;

/** A DDS of a few variables is far shorter. */
const LONGEST_DDS = 20_000;

/** XDR widens 16-bit numbers to 32. */
const READERS: Record<string, [bytes: number, read: (view: DataView, at: number) => number]> = {
  Int16: [4, (view, at) => view.getInt32(at)],
  Int32: [4, (view, at) => view.getInt32(at)],
  UInt16: [4, (view, at) => view.getUint32(at)],
  UInt32: [4, (view, at) => view.getUint32(at)],
  Float32: [4, (view, at) => view.getFloat32(at)],
  Float64: [8, (view, at) => view.getFloat64(at)],
};

/** The arrays of a `.dods` reply, by name. They come in the order of its own DDS. */
export function readDods(body: Buffer): Map<string, Float64Array> {
  const head = body.toString('latin1', 0, LONGEST_DDS);
  const mark = MARK.exec(head);
  if (!mark) throw new Error(refusalIn(head) ?? 'the reply holds no OPeNDAP data');

  const view = new DataView(body.buffer, body.byteOffset, body.length);
  const arrays = new Map<string, Float64Array>();
  let position = mark.index + mark[0].length;

  for (const { type, name, shape } of readDds(head.slice(0, mark.index))) {
    const [bytes, read] = READERS[type] ?? [];
    if (!bytes || !read) throw new Error(`${name} is of the type ${type}, which is not read`);

    // An array follows its count, which is written twice.
    const count = shape.reduce((a, b) => a * b, 1);
    const start = position + (shape.length > 0 ? 8 : 0);

    if (start + count * bytes > body.length) throw new Error(`the reply is cut short in ${name}`);
    if (shape.length > 0 && view.getUint32(position) !== count) {
      throw new Error(`${name} does not have the ${count} values that the reply declares`);
    }

    const values = new Float64Array(count);
    for (let at = 0; at < count; at++) values[at] = read(view, start + at * bytes);

    position = start + count * bytes;
    // A grid repeats its coordinates, cut to its own slice.
    if (count >= (arrays.get(name)?.length ?? 0)) arrays.set(name, values);
  }

  return arrays;
}
