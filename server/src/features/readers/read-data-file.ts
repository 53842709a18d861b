import type { FileReport } from '@tern/shared/contract';
import { MEGABYTE } from '../../infra/format-bytes';
import { Batches } from './batches';
import { readNdbcTable, startsNdbcTable } from './ndbc/file';
import { quote } from './quote';
import { ambiguous, FileRefusal } from './refusal';
import { withTables } from './sources/open';
import { firstOf, type Table } from './sources/table';
import { findHeader } from './tables/header';
import { readNamedTable } from './tables/read-table';
import type { FileInput, Findings, ReadOptions, TakeBatch } from './types';

const HEAD_ROWS = 400;
const MAX_UNPACKED_BYTES = 1024 * MEGABYTE;

interface Readable {
  sheet?: string;
  namesTime: boolean;
  read(batches: Batches): Promise<Findings>;
}

async function recognise(table: Table, options: ReadOptions): Promise<Readable | undefined> {
  const head = await firstOf(table.rows(), HEAD_ROWS);
  const { sheet } = table;

  if (head.some(startsNdbcTable)) {
    return { sheet, namesTime: true, read: (batches) => readNdbcTable(table, options, batches) };
  }

  const header = findHeader(head, options.mapping);

  return (
    header && {
      sheet,
      namesTime: header.namesTime,
      read: (batches) => readNamedTable(table, header, options, batches),
    }
  );
}

function needSheet(cause: string, sheets: { sheet?: string }[]): FileRefusal {
  const choices = sheets.map(({ sheet = '' }) => sheet);
  const message = `${cause} Give sheet: ${choices.map((name) => quote(name)).join(' or ')}.`;

  return ambiguous([{ option: 'sheet', message, choices }]);
}

/** The one table that holds readings. A workbook's other sheets may be notes. */
async function chooseTable(tables: Table[], options: ReadOptions): Promise<Readable> {
  const wanted = tables.length > 1 ? options.sheet?.toLowerCase() : undefined;
  const asked = tables.filter(({ sheet }) => !wanted || sheet?.toLowerCase() === wanted);
  const found: Readable[] = [];

  if (wanted && asked.length === 0) throw needSheet(`No sheet is named ${quote(wanted)}.`, tables);
  for (const table of asked) {
    const readable = await recognise(table, options);

    if (readable) found.push(readable);
  }

  const timed = found.filter(({ namesTime }) => namesTime);
  const [first, ...others] = timed.length > 0 ? timed : found;

  if (!first) {
    throw new FileRefusal(
      'nothing-usable',
      'The file has no row of column names above its readings. Add one, such as: time,Water Temp (°C)',
    );
  }
  if (others.length > 0) throw needSheet('More than one sheet holds a table.', [first, ...others]);
  return first;
}

/**
 * Reads a file of any supported format in bounded memory, and always to the same batches. A
 * `FileRefusal` may come after some batches, so go through a file once before storing any.
 */
export function readDataFile(
  input: FileInput,
  options: ReadOptions,
  take: TakeBatch,
): Promise<FileReport> {
  return withTables(input, options.maxUnpackedBytes ?? MAX_UNPACKED_BYTES, async (tables) => {
    const batches = new Batches(take, options.batchValues);
    const table = await chooseTable(tables, options);
    const findings = await table.read(batches);
    const { rows, values, missing, firstRejected: first } = batches;

    if (rows === 0 || (values === 0 && first)) {
      const message = first
        ? `No line can be read. In line ${first.line}, ${first.reason}.`
        : 'The file has column names, but no readings.';

      throw new FileRefusal('nothing-usable', message, [], findings.columns);
    }
    if (tables.length > 1)
      findings.notes.unshift(`Only the sheet ${quote(table.sheet ?? '')} is read.`);

    await batches.flush();
    return { ...findings, rows, values, missing };
  });
}
