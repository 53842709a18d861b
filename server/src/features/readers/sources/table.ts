import type { FileFormat } from '@tern/shared/contract';

/** Workbooks and JSON know a number from text, so theirs need no decimal mark. Text is trimmed. */
export type Cell = string | number;

export interface Row {
  line: number;
  cells: Cell[];
  /** The file ends in this row, with no line break. */
  isOpen?: boolean;
}

/** What every format comes down to. It can be gone through more than once. */
export interface Table {
  format: FileFormat;
  sheet?: string;
  /** What stands between the cells of a text file. */
  delimiter?: string;
  /** The rows that hold anything, a few hundred at a time. */
  rows(): AsyncIterable<Row[]>;
}

export const MAX_COLUMNS = 4000;
export const MAX_ROW_CHARACTERS = 1_000_000;

export function isFilled(cell: Cell | undefined): cell is Cell {
  return cell !== undefined && cell !== '';
}

/** The first items of a stream of lists, which is then closed. */
export async function firstOf<Item>(lists: AsyncIterable<Item[]>, count: number): Promise<Item[]> {
  const items: Item[] = [];

  for await (const list of lists) {
    items.push(...list.slice(0, count - items.length));
    if (items.length >= count) break;
  }
  return items;
}

export function openEndNote({ line }: Row): string {
  return `Line ${line} ends the file with no line break. Check that its last value is whole.`;
}
