import { setTimeout as sleep } from 'node:timers/promises';
import { startTern } from '../support/servers.mjs';
import { BENCH_BUOY, percentile, report, watchDuring } from './measure.mjs';

const DEPTHS = 10;
const TIMES_PER_PUSH = 8000;
const PUSHES = Number(process.env.BENCH_DOWNLOAD_PUSHES ?? 40);
const TIMES = TIMES_PER_PUSH * PUSHES;

/** A thermistor string's readings, every ten minutes from 2005. */
function readings(push) {
  return Array.from({ length: TIMES_PER_PUSH * DEPTHS }, (_, index) => {
    const step = push * TIMES_PER_PUSH + Math.floor(index / DEPTHS);

    return {
      timestamp: Date.UTC(2005, 0, 1) / 1000 + step * 600,
      standard_name: 'sea_water_temperature',
      depth: index % DEPTHS,
      value: Math.round(28_500 + 500 * Math.sin(step / 100)) / 100,
    };
  });
}

async function countLines(url) {
  let lines = 0;

  for await (const chunk of (await fetch(url)).body) {
    for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1)) lines += 1;
  }
  return lines;
}

async function timeDownload(server, name, path, expectedLines) {
  const {
    result: lines,
    seconds,
    extraMegabytes,
    waitsMs,
  } = await watchDuring(server, () => countLines(server.url + path));

  if (lines !== expectedLines) throw new Error(`${name} has ${lines} lines`);

  const values = (TIMES * DEPTHS).toLocaleString('en-US');
  report(`${name}: ${values} values`, seconds, 's');
  report(`${name}: extra memory at its peak`, extraMegabytes, 'MB');
  report(`${name}: v2/obs-latest meanwhile, 95th pct.`, percentile(waitsMs, 0.95), 'ms');
}

/** Downloads more than a series reply may hold, both ways, and uses the site meanwhile. */
export async function benchDownload() {
  const server = await startTern(['--empty']);

  try {
    const { obs_dataset_id: id } = await server.call('v1/platforms', BENCH_BUOY);

    for (let push = 0; push < PUSHES; push += 1) {
      await server.call(`v1/obs-datasets/${id}/obs`, { observations: readings(push) });
    }

    // What the pushes took is given back within seconds, and must not count as headroom.
    await sleep(15_000);

    const erddap = `/erddap/tabledap/obs_${id}.csvp?time,depth,sea_water_temperature`;
    await timeDownload(server, 'CSV download', `/api/v1/obs-datasets/${id}/obs.csv`, TIMES + 1);
    await timeDownload(server, 'ERDDAP download', erddap, TIMES * DEPTHS + 1);
  } finally {
    await server.stop();
  }
}
