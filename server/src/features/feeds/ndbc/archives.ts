import { setImmediate as breathe } from 'node:timers/promises';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import type { ArchiveFile } from '@tern/shared/contract';
import { errorMessage } from '../../../infra/errors';
import { readTable, toSeries } from '../../readers';
import { describeProblems } from '../problems';
import { takeTurns, type Task } from '../schedule';
import { settleArchive, waitingArchives, type ArchiveKey } from './archive-queue';
import type { Parts } from './newest-rows';
import type { Station } from './stations';

/** A year of 6-minute rows is 8 MB. */
const MAX_UNPACKED_BYTES = 50_000_000;
/** Read and stored at once, between which visitors are answered. */
const LINES_AT_ONCE = 3000;

type Outcome = Partial<ArchiveFile>;

function archivePath({ station, year }: ArchiveKey): string {
  return `/data/historical/stdmet/${station.toLowerCase()}h${year}.txt.gz`;
}

/** A mirror may send the file with `Content-Encoding`, and then it arrives unpacked. */
async function unpack(body: Buffer): Promise<string> {
  const isPacked = body[0] === 0x1f && body[1] === 0x8b;

  return String(
    isPacked ? await promisify(gunzip)(body, { maxOutputLength: MAX_UNPACKED_BYTES }) : body,
  );
}

/** Pieces that are each a whole file. Throws, before any is stored, if the file is not a table. */
function inPieces(text: string): string[] {
  const lines = text.split(/(?<=\n)/);
  const firstRow = lines.findIndex((line) => /^\s*\d/.test(line));
  const header = lines.splice(0, firstRow < 0 ? lines.length : firstRow).join('');

  readTable(header + lines.slice(-LINES_AT_ONCE).join(''));

  return Array.from(
    { length: Math.ceil(lines.length / LINES_AT_ONCE) },
    (_, index) => header + lines.slice(index * LINES_AT_ONCE, (index + 1) * LINES_AT_ONCE).join(''),
  );
}

/** Fetches the yearly files that a site admin has asked for, one at a time. */
export function followArchives({
  context,
  download,
  directory,
  platforms,
}: Parts): () => Promise<Task[]> {
  const { services, report, signal } = context;

  async function store(station: Station, pieces: string[]): Promise<Outcome> {
    const problems: string[] = [];
    let readings = 0;

    for (const piece of pieces) {
      await breathe(undefined, { signal });

      const table = readTable(piece);
      const series = toSeries(table);
      const refusals = await platforms.store(station, series);

      readings += series.reduce((sum, { times }) => sum + times.length, -refusals.length);
      // Line numbers count within the piece, and so would mislead.
      problems.push(
        ...table.problems.map((one) => one.replace(/^line \d+/i, 'a line')),
        ...refusals,
      );
    }
    return { state: 'stored', readings, note: describeProblems(problems) ?? null };
  }

  async function fetchArchive(key: ArchiveKey): Promise<Outcome> {
    const station = directory.stations.get(key.station);

    if (!station) return { state: 'failed', note: "not one of NDBC's stations on the lakes" };

    const reply = await download(archivePath(key));

    if (reply.kind !== 'content') return { state: 'absent' };

    const pieces = await unpack(reply.body).then(inPieces).catch(errorMessage);

    return typeof pieces === 'string'
      ? { state: 'failed', note: `the file cannot be read: ${pieces}` }
      : store(station, pieces);
  }

  async function take(key: ArchiveKey): Promise<void> {
    const outcome = await fetchArchive(key).catch((error: unknown) => {
      throw new Error(`${archivePath(key)}: ${errorMessage(error)}`, { cause: error });
    });

    await settleArchive(services.db, key, outcome);
    if (outcome.note) await report.error(`${archivePath(key)}: ${outcome.note}`);
    if (outcome.state === 'stored') await report.success();
  }

  const takeNext = takeTurns(take);

  return async () => {
    const waiting = await waitingArchives(services.db);
    const run = (): Promise<void> => takeNext(waiting);

    return waiting.length > 0 ? [{ name: 'archives', dueAt: 0, pending: waiting.length, run }] : [];
  };
}
