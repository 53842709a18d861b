import { cp, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { atEnd, withScratch } from '../../production/programs.mjs';
import { HAS_POSTGRES, startPostgres } from '../../production/services.mjs';
import { startTern } from '../../support/servers.mjs';
import { report, residentMegabytes } from '../measure.mjs';
import { benchBulkImport, benchDisk, benchYear } from './against-plain.mjs';
import { addPlatforms, fleetOf, loadHistory } from './fleet.mjs';
import { benchHistory } from './history.mjs';
import { benchLongReply } from './long-reply.mjs';
import { fillPlainTable, startWithPlainTable } from './plain-table.mjs';
import { benchServing, SERVING_SETTINGS } from './serving.mjs';

/** On PostgreSQL. The embedded database gets a tenth, and neither under one long record. */
const VALUES = Number(process.env.BENCH_SCALE_MILLIONS ?? 50) * 1e6;

/** What an operator would set on a machine of 4 GB. Tern and the plain table share them. */
const POSTGRES_SETTINGS = {
  shared_buffers: '1GB',
  maintenance_work_mem: '512MB',
  max_wal_size: '4GB',
};

const start = (settings) => startTern(['--empty'], settings);

async function using(starting, work) {
  const server = await starting;

  atEnd(server.stop);
  return work(server).finally(server.stop);
}

function newestTenth({ span: { start, end, step } }) {
  return { start: end - step * (Math.round((end - start) / step / 10) - 1), end, step };
}

function theRest(platform) {
  return { ...platform.span, end: newestTenth(platform).start - platform.span.step };
}

async function timed(name, work) {
  const startedMs = performance.now();
  const result = await work();

  report(name, (performance.now() - startedMs) / 1000, 's');
  return result;
}

/** Resolves to the settings of the copy. No server may be running. */
async function copyDatabase({ settings, query }) {
  await query('create database tenth template tern owner tern', 'postgres');
  return { TERN_DATABASE_URL: settings.TERN_DATABASE_URL.replace(/tern$/, 'tenth') };
}

async function benchScale(scratch, { name, values, importDays, postgres }) {
  const settings = { ...postgres?.settings, TERN_DATA_DIR: join(scratch, 'whole') };
  const tenthFolder = join(scratch, 'tenth');
  let count = 0;

  await mkdir(settings.TERN_DATA_DIR);
  const platforms = await using(start(settings), async (server) => {
    const added = await addPlatforms(server, values);

    count += await timed(`${name}: loading the newest tenth`, () =>
      loadHistory(server, added, newestTenth),
    );
    return added;
  });

  // What autovacuum would soon do, so that it neither runs during the reads nor favours a side.
  await postgres?.query('vacuum analyze');
  await cp(settings.TERN_DATA_DIR, tenthFolder, { recursive: true });
  const tenth = { ...(postgres && (await copyDatabase(postgres))), TERN_DATA_DIR: tenthFolder };

  await using(start(settings), async (server) => {
    count += await timed(`${name}: loading the rest`, () =>
      loadHistory(server, platforms, theRest),
    );
    report(`${name}: values stored, in millions`, count / 1e6, '');
    report(`${name}: memory after loading`, await residentMegabytes(server.pid), 'MB');
  });

  await postgres?.query('vacuum analyze');

  const starting = [start(tenth), start(settings)];
  await using(starting[0], (short) =>
    using(starting[1], (long) => benchHistory([short, long], name, platforms)),
  );

  await using(startWithPlainTable(scratch, settings), async (server) => {
    await timed(`${name}: filling the plain table`, () => fillPlainTable(server, platforms));
    await benchDisk(server, name);
    await benchYear(server, name, platforms);
    await benchLongReply(server, name, platforms[0]);
    await benchBulkImport(server, name, platforms, importDays);
  });

  await using(start({ ...settings, ...SERVING_SETTINGS }), (server) =>
    benchServing(server, fleetOf(server, name, platforms)),
  );
}

export async function benchPostgres() {
  if (!HAS_POSTGRES) {
    console.log('Skipped PostgreSQL: none is installed under /usr/lib/postgresql.');
    return;
  }

  await withScratch(async (scratch) => {
    const postgres = await startPostgres(scratch, POSTGRES_SETTINGS);

    await benchScale(scratch, { name: 'PostgreSQL', values: VALUES, importDays: 365, postgres });
  });
}

export function benchEmbedded() {
  return withScratch((scratch) =>
    benchScale(scratch, { name: 'Embedded', values: VALUES / 10, importDays: 120 }),
  );
}
