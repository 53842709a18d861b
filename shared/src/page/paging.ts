export interface PageOf<Item> {
  items: Item[];
  /** From 1. */
  number: number;
  count: number;
  /** Where its first item stands in the whole list, from 1. */
  first: number;
  total: number;
}

/** The page that an address asks for, or the nearest that exists. */
export function pageOf<Item>(
  items: readonly Item[],
  asked: string | null,
  size: number,
): PageOf<Item> {
  const count = Math.max(1, Math.ceil(items.length / size));
  const number = Math.min(count, Math.max(1, Math.floor(Number(asked)) || 1));
  const offset = (number - 1) * size;

  return {
    items: items.slice(offset, offset + size),
    number,
    count,
    first: offset + 1,
    total: items.length,
  };
}
