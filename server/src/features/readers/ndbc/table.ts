import { parseCompassPoint } from '../cells/degrees';
import { quote } from '../quote';
import { readHeader, type Field, type Header } from './header';
import { readLines } from './lines';

const MISSING = new Set(['MM', 'N/A']);
const NUMBER = /^[-+]?(\d+(\.\d*)?|\.\d+)$/;

export interface Row {
  /** Epoch seconds. */
  time: number;
  /** Only in the file of every station's newest row. */
  stationId?: string;
  /** One for each of the table's fields, in the file's own units. */
  values: (number | null)[];
}

export interface Table {
  fields: Field[];
  rows: Row[];
  /** The columns and lines that were left out, and why. */
  problems: string[];
}

/**
 * Reads any of NDBC's tables by its header. A bad line is left out and reported, since it would
 * otherwise block its file for 45 days. A file with no header, or no good line, throws.
 */
export function readTable(text: string): Table {
  const [nameLine, ...lines] = readLines(text);
  if (!nameLine) throw new Error('the file is empty');

  const header = readHeader(nameLine, lines[0]?.text.startsWith('#') ? lines[0] : undefined);
  const rows: Row[] = [];
  const badLines: string[] = [];

  for (const line of lines.filter((line) => !line.text.startsWith('#'))) {
    try {
      rows.push(readRow(line.text.split(/\s+/), header));
    } catch (error) {
      badLines.push(`line ${line.number}: ${(error as Error).message}`);
    }
  }

  if (rows.length === 0 && badLines[0]) throw new Error(badLines[0]);
  return { fields: header.fields, rows, problems: [...header.problems.values(), ...badLines] };
}

/** Throws the reason why a line cannot be read. */
export function readRow(cells: string[], header: Header): Row {
  checkLength(cells, header);
  return {
    time: header.readTime(cells),
    stationId: cells[header.names.indexOf('STN')]?.toUpperCase(),
    values: header.fields.map((field) => readCell(cells[field.index], field)),
  };
}

function checkLength(cells: string[], { names, isLayered }: Header): void {
  const lacking = names.length - cells.length;

  if (lacking === 0 || (isLayered && lacking > 0 && lacking % 3 === 0)) return;
  throw new Error(`${cells.length} values under ${names.length} columns`);
}

function readCell(cell: string | undefined, { name, column }: Field): number | null {
  if (cell === undefined || MISSING.has(cell) || column.holds === 'text') return null;

  const bearing = column.holds === 'compass points' ? parseCompassPoint(cell) : NaN;

  if (!Number.isNaN(bearing)) return bearing;
  if (!NUMBER.test(cell)) throw new Error(`${name} is ${quote(cell)}, not a number`);

  // -99 marks a missing value in the wave files, but is a real longitude and a real redox potential.
  const value = Number(cell);
  const isMissing = value === column.missing || (value === -99 && name !== 'EH' && name !== 'LON');

  return isMissing ? null : value;
}
