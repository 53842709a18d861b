import { MEGABYTE } from '../../../infra/format-bytes';
import { quote } from '../quote';
import { unreadable } from '../refusal';
import type { FileInput } from '../types';
import {
  checkGzip,
  checkUnpackedSize,
  firstChunk,
  gunzipped,
  openBytes,
  sizeOf,
  type Stored,
} from './bytes';
import { openDelimited } from './delimited';
import { readErddapJson } from './erddap-json';
import type { Table } from './table';
import { decodeText } from './text';
import { Archive } from './xlsx/archive';
import { openWorkbook } from './xlsx/workbook';

/** A zip archive is read from its end, so a gzipped one has to be held whole. */
const MAX_GZIPPED_WORKBOOK_BYTES = 32 * MEGABYTE;

const OTHER_FORMATS: [start: string, what: string][] = [
  ['\xd0\xcf\x11\xe0', 'an old Excel workbook, or one with a password'],
  ['%PDF', 'a PDF'],
  ['CDF\x01', 'NetCDF'],
  ['CDF\x02', 'NetCDF'],
  ['\x89HDF', 'NetCDF or HDF5'],
  ['\x89PNG', 'an image'],
  ['\xff\xd8\xff', 'an image'],
  ['"TOB', "one of Campbell's binary tables"],
];

function otherFormat(what: string): Error {
  return unreadable(`The file is ${what}. Send the readings as CSV, xlsx or TOA5.`);
}

async function openText(open: () => AsyncIterable<string>): Promise<Table> {
  let start = '';

  for await (const text of open()) if ((start = (start + text).trimStart()).length > 500) break;

  const erddapError = /^Error \{[^]*?message="(.*)";/.exec(start)?.[1];

  if (start === '') throw unreadable('The file is empty.');
  if (erddapError)
    throw unreadable(
      `The file is an ERDDAP error: ${quote(erddapError.replaceAll('\\"', "'"), 200)}.`,
    );
  if (/^<[!?a-z]/i.test(start)) throw otherFormat('a web page or XML');
  if (/^(\{|\[\s*[[{\]])/.test(start)) {
    return { format: 'erddap-json', rows: () => readErddapJson(open()) };
  }
  return openDelimited(open);
}

async function whole(chunks: AsyncIterable<Buffer>): Promise<Buffer> {
  const held: Buffer[] = [];

  for await (const chunk of chunks) held.push(chunk);
  return Buffer.concat(held);
}

/** Tells the format by content, and lends out the file's tables: one, or a workbook's sheets. */
export async function withTables<Result>(
  input: FileInput,
  maxBytes: number,
  read: (tables: Table[]) => Promise<Result>,
): Promise<Result> {
  const stored: Stored = 'path' in input ? input.path : Buffer.from(input.content);
  const size = await sizeOf(stored);

  checkUnpackedSize(size, size, maxBytes);

  const isGzip = (await firstChunk(openBytes(stored))).toString('hex', 0, 2) === '1f8b';

  if (isGzip) await checkGzip(stored, maxBytes);

  const open = (): AsyncIterable<Buffer> =>
    isGzip ? gunzipped(stored, maxBytes) : openBytes(stored);
  const start = (await firstChunk(open())).toString('latin1', 0, 8);
  const other = OTHER_FORMATS.find(([signature]) => start.startsWith(signature));

  if (other) throw otherFormat(other[1]);
  if (!start.startsWith('PK\x03\x04')) return read([await openText(() => decodeText(open()))]);

  const archive = await Archive.open(
    isGzip
      ? await whole(gunzipped(stored, Math.min(maxBytes, MAX_GZIPPED_WORKBOOK_BYTES)))
      : stored,
    maxBytes,
  );

  try {
    return await read(await openWorkbook(archive));
  } finally {
    archive.close();
  }
}
