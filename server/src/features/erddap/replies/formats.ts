import { textCell, toIsoTime } from '@tern/shared/domain';
import { numberText } from '../../exports';
import { noResults } from '../errors';
import type { Result } from '../query/run';
import { isLimit, isTime, type Cell, type Column } from '../tables/table';

export interface Format {
  contentType: string;
  /** Lists of datasets and attributes have no units. */
  start(columns: readonly Column[], hasUnits: boolean): string;
  row(cells: Cell[], columns: readonly Column[]): string;
  between: string;
  end: string;
}

/**
 * Other characters become `\u00e9`, as in JSON. ASCII is also right when it is read as UTF-8,
 * which pandas does whatever the content type says.
 */
export function toAscii(text: string): string {
  return text.replace(/[^ -[\]-~]/g, (char) =>
    char === '\\' || char < ' '
      ? JSON.stringify(char).slice(1, -1)
      : `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function unitsOf(column: Column): string | null {
  const { units } = column.attributes;

  if (isTime(column)) return 'UTC';
  return typeof units === 'string' ? units : null;
}

/** Times and limits of detection are text in every format. */
export function shownValue(cell: Cell, column: Column | undefined): number | string | null {
  if (isLimit(cell)) return numberText(cell.value, cell.qualifier);

  return typeof cell === 'number' && column && isTime(column) ? toIsoTime(cell) : cell;
}

function csv(headings: Format['start']): Format {
  const write = (cell: Cell, column: Column | undefined): string | number =>
    typeof cell === 'string' ? textCell(toAscii(cell)) : (shownValue(cell, column) ?? 'NaN');

  return {
    contentType: 'text/csv;charset=ISO-8859-1',
    start: headings,
    row: (cells, columns) => `${cells.map((cell, at) => write(cell, columns[at])).join(',')}\n`,
    between: '',
    end: '',
  };
}

function line(columns: readonly Column[], write: (column: Column) => string | null): string {
  return `${columns.map(write).join(',')}\n`;
}

function nameAndUnits(column: Column): string {
  const units = unitsOf(column);

  return units ? `${column.name} (${units})` : column.name;
}

const json: Format = {
  contentType: 'application/json;charset=UTF-8',
  start(columns, hasUnits) {
    const lists = {
      columnNames: columns.map(({ name }) => name),
      columnTypes: columns.map((column) => (isTime(column) ? 'String' : column.type)),
      ...(hasUnits && { columnUnits: columns.map(unitsOf) }),
    };
    const lines = Object.entries(lists).map(
      ([name, list]) => `    "${name}": ${JSON.stringify(list)},\n`,
    );

    return `{\n  "table": {\n${lines.join('')}    "rows": [\n`;
  },
  row: (cells, columns) =>
    `      ${JSON.stringify(cells.map((cell, at) => shownValue(cell, columns[at])))}`,
  between: ',\n',
  end: '\n    ]\n  }\n}\n',
};

export const FORMATS = new Map<string, Format>([
  [
    'csv',
    csv(
      (columns, hasUnits) =>
        line(columns, ({ name }) => name) + (hasUnits ? line(columns, unitsOf) : ''),
    ),
  ],
  ['csvp', csv((columns) => line(columns, nameAndUnits))],
  ['csv0', csv(() => '')],
  ['json', json],
]);

/** Nothing is written before the first row, because a result with none is a 404. */
export async function* writeResult(
  format: Format,
  { columns, batches }: Result,
  hasUnits: boolean,
): AsyncGenerator<string> {
  let isStarted = false;

  for await (const rows of batches) {
    if (rows.length === 0) continue;

    const lead = isStarted ? format.between : format.start(columns, hasUnits);

    isStarted = true;
    yield lead + rows.map((row) => format.row(row, columns)).join(format.between);
  }

  if (!isStarted) throw noResults();
  if (format.end) yield format.end;
}
