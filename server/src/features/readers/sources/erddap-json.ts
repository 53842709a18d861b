import { z } from 'zod';
import { unreadable } from '../refusal';
import { MAX_COLUMNS, MAX_ROW_CHARACTERS, type Cell, type Row } from './table';

const ROWS_START = /,\s*"rows"\s*:\s*\[/;
const ROW = /\s*(?:,\s*)?(\[(?:[^[\]"]|"(?:[^"\\]|\\.)*")*\])/y;
const NOT_A_TABLE = "The file is JSON, but not ERDDAP's: a table with columnNames, then rows.";

const opening = z.object({
  table: z.object({
    columnNames: z.array(z.string()).max(MAX_COLUMNS),
    columnUnits: z.array(z.string().nullable()).optional(),
  }),
});

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function countBreaks(text: string): number {
  return text.split('\n').length - 1;
}

function toCell(value: unknown): Cell {
  // `String` throws for an object with a member named toString.
  if (typeof value === 'object' && value !== null) return '{…}';

  return typeof value === 'number' ? value : String(value ?? '').trim();
}

function headerRows(text: string): Row[] {
  const table = opening.safeParse(parse(`${text}}}`)).data?.table;

  if (!table) throw unreadable(NOT_A_TABLE);
  return [table.columnNames, table.columnUnits ?? []]
    .filter((cells) => cells.some(Boolean))
    .map((cells) => ({ line: 1, cells: cells.map(toCell) }));
}

/** Parses one row at a time, so the document is never whole in memory. */
export async function* readErddapJson(texts: AsyncIterable<string>): AsyncGenerator<Row[]> {
  let rest = '';
  let line = 0;

  for await (const text of texts) {
    rest += text;

    const start = line === 0 ? ROWS_START.exec(rest) : null;

    if (start) {
      const end = start.index + start[0].length;

      yield headerRows(rest.slice(0, start.index));
      line = 1 + countBreaks(rest.slice(0, end));
      rest = rest.slice(end);
    }

    const rows: Row[] = [];
    let at = 0;

    while (line > 0) {
      ROW.lastIndex = at;

      const [whole, list = ''] = ROW.exec(rest) ?? [];
      if (!whole) break;

      const cells = parse(list);
      line += countBreaks(whole);
      if (!Array.isArray(cells)) throw unreadable(`Line ${line} is not valid JSON.`);

      rows.push({ line: line - countBreaks(list), cells: cells.map(toCell) });
      at += whole.length;
    }
    yield rows;

    rest = rest.slice(at);
    if (rest.length > MAX_ROW_CHARACTERS) break;
  }

  if (line === 0) throw unreadable(NOT_A_TABLE);
  if (!/^\s*\]/.test(rest) || parse(`{"table":{"rows":[${rest}`) === undefined) {
    throw unreadable(`The JSON is cut short or damaged after line ${line}.`);
  }
}
