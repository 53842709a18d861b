import { createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from '../../shared/tooling/processes.mjs';
import { startTern } from '../support/servers.mjs';
import { BENCH_BUOY, percentile, report, run, watchDuring } from './measure.mjs';

const MEGABYTE = 1024 * 1024;
const FILE_MEGABYTES = Number(process.env.BENCH_IMPORT_MB ?? 200);
const ROWS_PER_CHUNK = 500;

/** Heading, mean and swing. */
const COLUMNS = [
  ['Wind Speed (m/s)', 6, 4],
  ['Wind Gust (m/s)', 9, 5],
  ['Wind Direction (deg)', 180, 170],
  ['Air Temp (°C)', 12, 8],
  ['Air Pressure (hPa)', 1012, 12],
  ['Wave Height (m)', 1, 0.8],
  ...[1, 5, 10, 20].map((depth) => [`Water Temp ${depth} m (°C)`, 18 - depth / 2, 3]),
];

/** A buoy's readings each minute from 2015, as many as fit. */
function* buoyFile(maxBytes) {
  const line = (row) => {
    const time = new Date(Date.UTC(2015, 0, 1) + row * 60_000).toISOString();
    const values = COLUMNS.map(([, mean, swing], at) =>
      (mean + swing * Math.sin(row / (200 + 31 * at))).toFixed(2),
    );

    return `${time.replace('.000', '')},${values.join(',')}\n`;
  };
  let chunk = `time,${COLUMNS.map(([heading]) => heading).join(',')}\n`;

  for (let row = 0, bytes = Buffer.byteLength(chunk); bytes <= maxBytes; row += ROWS_PER_CHUNK) {
    yield chunk;
    chunk = Array.from({ length: ROWS_PER_CHUNK }, (_, at) => line(row + at)).join('');
    bytes += chunk.length;
  }
}

/** Imports a file of the largest size with `tern import`, and uses the site meanwhile. */
export async function benchImport() {
  const settings = { TERN_DATA_DIR: await mkdtemp(join(tmpdir(), 'tern-bench-')) };

  // Making the database leaves memory to spare, which would hide what the import takes.
  await (await startTern(['--empty'], settings)).stop();
  const startedMs = performance.now();
  const server = await startTern(['--empty'], settings);

  report('Start on an existing folder', (performance.now() - startedMs) / 1000, 's', 10);

  try {
    const file = join(server.dataDir, 'buoy.csv');
    await pipeline(buoyFile(FILE_MEGABYTES * MEGABYTE), createWriteStream(file));
    await server.call('v1/platforms', BENCH_BUOY);

    // What starting took is given back within seconds, and must not count as headroom.
    await sleep(10_000);
    const command = ['import', file, '--platform', 'bench', '--json', '--data', server.dataDir];
    const { result, seconds, restingMegabytes, extraMegabytes, waitsMs } = await watchDuring(
      server,
      () => run(process.execPath, [join(ROOT, 'server/bin/tern.js'), ...command]),
    );

    const { accepted, rows } = JSON.parse(result.stdout);
    if (accepted !== rows * COLUMNS.length) throw new Error(`${accepted} readings of ${rows} rows`);

    const name = `Import of ${FILE_MEGABYTES} MB`;
    report(`${name}: ${accepted.toLocaleString('en-US')} readings`, seconds, 's');
    report(`${name}: memory before`, restingMegabytes, 'MB');
    report(`${name}: extra memory at its peak`, extraMegabytes, 'MB', 300);
    report(`${name}: v2/obs-latest meanwhile, median`, percentile(waitsMs, 0.5), 'ms');
    report(`${name}: v2/obs-latest meanwhile, 95th pct.`, percentile(waitsMs, 0.95), 'ms');
    report(`${name}: v2/obs-latest meanwhile, slowest`, percentile(waitsMs, 1), 'ms');
  } finally {
    await server.stop();
    await rm(settings.TERN_DATA_DIR, { recursive: true });
  }
}
