import { parseStamp } from '../cells/stamps';
import { isNdbcHeader } from '../ndbc/header';
import { unreadable } from '../refusal';
import { firstOf, isFilled, MAX_COLUMNS, MAX_ROW_CHARACTERS, type Row, type Table } from './table';

/** Commas come last, as a file with any of the others may have them in every number. */
const DELIMITERS = ['\t', ';', '|', ','];
const SPACES = ' ';
const LINE_BREAK = /\r\n?|\n/;

/** The last line of a file that ends without a break comes alone, marked as open. */
async function* splitLines(
  texts: AsyncIterable<string>,
): AsyncGenerator<string[] & { isOpen?: boolean }> {
  let rest = '';
  let endedInReturn = false;

  for await (const text of texts) {
    if (text === '') continue;

    const whole = rest + (endedInReturn && text.startsWith('\n') ? text.slice(1) : text);
    const lines = whole.split(whole.includes('\r') ? LINE_BREAK : '\n');

    endedInReturn = text.endsWith('\r');
    rest = lines.pop() ?? '';
    if (rest.length > MAX_ROW_CHARACTERS) {
      throw unreadable('The file has a line of over a million characters, so it is not a table.');
    }
    yield lines;
  }
  if (rest.trim()) yield Object.assign([rest], { isOpen: true });
}

/** Undefined where a quoted cell runs on past the text. A quote inside a cell is just a character. */
function splitQuoted(text: string, delimiter: string): string[] | undefined {
  const cells: string[] = [];

  for (let at = 0; at <= text.length;) {
    let quoted = '';

    while (text[at] === ' ') at += 1;
    if (text[at] === '"') {
      let close = text.indexOf('"', at + 1);

      while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
      if (close < 0) return undefined;
      quoted = text.slice(at + 1, close).replaceAll('""', '"');
      at = close + 1;
    }

    const next = text.indexOf(delimiter, at);
    const end = next < 0 ? text.length : next;

    cells.push((quoted + text.slice(at, end)).trim());
    at = end + 1;
  }
  return cells;
}

function splitCells(text: string, delimiter: string): string[] | undefined {
  if (delimiter === SPACES) return text.trim().split(/\s+/);
  if (text.includes('"')) return splitQuoted(text, delimiter);

  const cells = text.split(delimiter);

  return /\s/.test(text) ? cells.map((cell) => cell.trim()) : cells;
}

/** How many lines agree on a width. It counts for less if no header-like line is that wide. */
function agreement(lines: string[], delimiter: string): number {
  const rows = lines.map((line) => splitCells(line, delimiter) ?? []).filter((r) => r.length > 1);
  const counts = new Map<number, number>();

  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);

  const [width = 0, count = 0] = [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0] ?? [];
  const hasHeader = rows.some(
    (cells) =>
      Math.abs(cells.length - width) <= 1 && !cells.some((cell) => /^-?\d[^a-z]*$/i.test(cell)),
  );

  return hasHeader ? count : count / 4;
}

function findDelimiter(lines: string[]): string {
  const declared = /^"?sep=([\t;|,])"?\s*$/i.exec(lines[0] ?? '')?.[1];

  if (declared) return declared;
  if (lines.some((line) => isNdbcHeader(line.trim()))) return SPACES;

  const body = lines.filter((line) => !line.startsWith('#'));
  const scores = DELIMITERS.map((delimiter) => agreement(body, delimiter));
  const best = Math.max(...scores);

  return best === 0 ? SPACES : (DELIMITERS[scores.findIndex((one) => one >= best * 0.6)] ?? ',');
}

/** Which line inside a quoted cell, counted from its first, is laid out like a row of readings. */
function swallowedRow(text: string, delimiter: string, width: number): number | undefined {
  const [first = [], ...others] = text
    .split('\n')
    .map((line) => line.replaceAll('"', '').split(delimiter, MAX_COLUMNS));
  const weightOf = (cell = ''): number =>
    parseStamp(cell.trim())?.date === undefined ? Number(/^ *-?\d[\d.,]* *$/.test(cell)) : 2;
  const weights = first.map((cell) => weightOf(cell));
  // A date in the same place as in the first line is enough, and so are two numbers.
  const at = others.findIndex(
    (cells) =>
      cells.length >= Math.max(2, Math.min(width, first.length)) &&
      weights.reduce(
        (sum, own, index) => sum + (own && own === weightOf(cells[index]) ? own : 0),
        0,
      ) >= 2,
  );

  return at < 0 ? undefined : at + 1;
}

async function* readRows(texts: AsyncIterable<string>, delimiter: string): AsyncGenerator<Row[]> {
  let number = 0;
  let unclosed: { line: number; text: string } | undefined;

  for await (const lines of splitLines(texts)) {
    const rows: Row[] = [];

    for (const own of lines) {
      number += 1;
      if (!unclosed && own === '') continue;

      const line = unclosed?.line ?? number;
      const text = unclosed ? `${unclosed.text}\n${own}` : own;
      const cells = unclosed && !own.includes('"') ? undefined : splitCells(text, delimiter);

      const swallowed = unclosed && cells && swallowedRow(text, delimiter, cells.length);

      if (swallowed) {
        throw unreadable(
          `A quotation mark in line ${line} is not closed until line ${number}, and hides the row in line ${line + swallowed}. Close it or remove it.`,
        );
      }
      unclosed = cells ? undefined : { line, text };
      if (unclosed && (number - line > 200 || text.length > MAX_ROW_CHARACTERS)) {
        throw unreadable(`A quotation mark in line ${line} is never closed.`);
      }
      if (cells && cells.length > MAX_COLUMNS) {
        throw unreadable(`Line ${line} has more than ${MAX_COLUMNS} columns.`);
      }
      if (cells?.some(isFilled)) rows.push({ line, cells, isOpen: lines.isOpen });
    }
    yield rows;
  }
  if (unclosed) {
    throw unreadable(`The file is cut short: a quotation mark in line ${unclosed.line} is open.`);
  }
}

export async function openDelimited(open: () => AsyncIterable<string>): Promise<Table> {
  const lines = await firstOf(splitLines(open()), 300);
  const delimiter = findDelimiter(lines);

  return {
    format: lines.some((line) => /^"?TOA5\b/i.test(line)) ? 'toa5' : 'csv',
    delimiter,
    rows: () => readRows(open(), delimiter),
  };
}
