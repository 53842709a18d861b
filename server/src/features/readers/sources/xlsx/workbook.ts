import { posix } from 'node:path';
import { unreadable } from '../../refusal';
import {
  isFilled,
  MAX_COLUMNS,
  MAX_ROW_CHARACTERS,
  type Cell,
  type Row,
  type Table,
} from '../table';
import type { Archive, XmlVisitor } from './archive';
import { formatted, readFormats, type NumberFormat } from './formats';

const WORKBOOK = 'xl/workbook.xml';
const MAX_SHEETS = 200;

interface Lookups {
  strings: string[];
  formats: NumberFormat[];
  epoch: 1900 | 1904;
}

/** Gathers the text of a cell or a shared string, without its formula or its phonetic guide. */
class CellText {
  private gathered = '';
  private isInValue = false;
  private isInGuide = false;

  mark(name: string, isOpen: boolean): void {
    if (name === 'v' || name === 't') this.isInValue = isOpen;
    else if (name === 'rPh') this.isInGuide = isOpen;
  }

  add(text: string): void {
    if (this.isInValue && !this.isInGuide) this.gathered += text;
    if (this.gathered.length > MAX_ROW_CHARACTERS) throw new Error('endless cell');
  }

  take(): string {
    const text = this.gathered.trim();

    this.gathered = '';
    return text;
  }
}

async function readStrings(archive: Archive): Promise<string[]> {
  const strings: string[] = [];
  const content = new CellText();

  await archive.read('xl/sharedStrings.xml', {
    open: (name) => content.mark(name, true),
    text: (text) => content.add(text),
    close: (name) => (name === 'si' ? strings.push(content.take()) : content.mark(name, false)),
  });
  return strings;
}

/** 27 for 'AB12'. */
function columnOf(reference: string): number {
  let column = 0;

  for (let at = 0; reference.charCodeAt(at) >= 65; at += 1) {
    column = column * 26 + reference.charCodeAt(at) - 64;
  }
  return column - 1;
}

function toCell(text: string, { t = 'n', s }: Record<string, string>, lookups: Lookups): Cell {
  if (text === '') return '';
  if (t === 's') return lookups.strings[Number(text)] ?? '#REF!';
  if (t === 'b') return text === '1' ? 'TRUE' : 'FALSE';
  if (t !== 'n' || !Number.isFinite(Number(text))) return text;
  return formatted(Number(text), lookups.formats[Number(s ?? 0)] ?? 'plain', lookups.epoch);
}

async function* readSheet(archive: Archive, path: string, lookups: Lookups): AsyncGenerator<Row[]> {
  const rows: Row[] = [];
  const content = new CellText();
  let row: Row = { line: 0, cells: [] };
  let cell: Record<string, string> = {};
  let column = -1;

  const visitor: XmlVisitor = {
    open(name, attributes) {
      if (name === 'c') {
        cell = attributes;
        column = attributes.r ? columnOf(attributes.r) : column + 1;
      } else if (name === 'row') {
        row = { line: Number(attributes.r) || row.line + 1, cells: [] };
        column = -1;
      } else content.mark(name, true);
    },
    text: (text) => content.add(text),
    close(name) {
      if (name === 'c') {
        const value = toCell(content.take(), cell, lookups);

        if (value === '') return;
        if (column >= MAX_COLUMNS) {
          throw unreadable(`Row ${row.line} has more than ${MAX_COLUMNS} columns.`);
        }
        while (row.cells.length < column) row.cells.push('');
        row.cells[column] = value;
      } else if (name === 'row') {
        if (row.cells.some(isFilled)) rows.push(row);
      } else content.mark(name, false);
    },
  };

  yield* archive.walk(path, visitor, () => rows.splice(0));
}

/** One table for each visible sheet. */
export async function openWorkbook(archive: Archive): Promise<Table[]> {
  if (!archive.has(WORKBOOK)) {
    throw unreadable('The file is a zip archive, but no xlsx workbook. Send one CSV or xlsx file.');
  }

  const paths = new Map<string | undefined, string>();
  const sheets: { sheet: string; path: string }[] = [];
  let epoch: Lookups['epoch'] = 1900;

  await archive.read('xl/_rels/workbook.xml.rels', {
    open: (_, { Id, Target = '' }) => paths.set(Id, posix.resolve('/xl', Target).slice(1)),
  });
  await archive.read(WORKBOOK, {
    open(name, attributes) {
      const { name: sheet = '', state = 'visible', date1904 } = attributes;
      const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1];

      if (name === 'workbookPr' && (date1904 === '1' || date1904 === 'true')) epoch = 1904;
      if (name === 'sheet' && state === 'visible')
        sheets.push({ sheet, path: paths.get(id) ?? '' });
      if (sheets.length > MAX_SHEETS)
        throw unreadable(`The workbook has over ${MAX_SHEETS} sheets.`);
    },
  });

  const lookups = {
    strings: await readStrings(archive),
    formats: await readFormats(archive),
    epoch,
  };

  return sheets.map(({ sheet, path }) => ({
    format: 'xlsx',
    sheet,
    rows: () => readSheet(archive, path, lookups),
  }));
}
