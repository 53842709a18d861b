import { joinNumbers } from './numbers';

/** Writing this many items holds the event loop for a few milliseconds. */
const ITEMS_PER_PIECE = 8192;
const SHORT_LIST = 64;

/** A list whose items are made only as they are written. */
export class LazyList<Item> {
  constructor(
    readonly length: number,
    private readonly itemAt: (index: number) => Item,
  ) {}

  slice(start: number, end: number): Item[] {
    const items: Item[] = [];

    for (let at = start; at < Math.min(end, this.length); at += 1) items.push(this.itemAt(at));
    return items;
  }
}

/** Plain data, in which any list may be lazy, and one of numbers typed, with NaN for null. */
export type Lazy<T> = T extends readonly (infer Item)[]
  ? Lazy<Item>[] | LazyList<Item> | (Item extends number ? Float64Array : never)
  : T extends object
    ? { [Key in keyof T]: Lazy<T[Key]> }
    : T;

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function* flatList(list: unknown[] | LazyList<unknown> | Float64Array): Generator<string | Buffer> {
  yield '[';
  for (let start = 0; start < list.length; start += ITEMS_PER_PIECE) {
    const items = list.slice(start, start + ITEMS_PER_PIECE);

    if (start > 0) yield ',';
    yield items instanceof Float64Array ? joinNumbers(items) : JSON.stringify(items).slice(1, -1);
  }
  yield ']';
}

/** The text of `JSON.stringify` for plain data, in pieces that are each quick to make. */
export function* jsonPieces(value: unknown): Generator<string | Buffer> {
  if (value instanceof LazyList || value instanceof Float64Array) yield* flatList(value);
  else if (Array.isArray(value) && isRecord(value[0])) {
    for (const [index, item] of value.entries()) {
      yield index === 0 ? '[' : ',';
      yield* jsonPieces(item);
    }
    yield ']';
  } else if (Array.isArray(value) && value.length > SHORT_LIST) yield* flatList(value);
  else if (isRecord(value)) {
    const fields = Object.entries(value).filter(([, field]) => field !== undefined);

    yield '{';
    for (const [index, [key, field]] of fields.entries()) {
      yield `${index === 0 ? '' : ','}${JSON.stringify(key)}:`;
      yield* jsonPieces(field);
    }
    yield '}';
  } else yield JSON.stringify(value);
}
