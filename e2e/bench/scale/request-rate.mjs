import { ok } from 'node:assert';
import { rm, writeFile } from 'node:fs/promises';
import { Agent } from 'node:http';
import { join } from 'node:path';
import { ROOT } from '../../../shared/tooling/processes.mjs';
import { percentile, report, reportAtLeast } from '../measure.mjs';
import { createArrivals } from './arrivals.mjs';
import { askAsVisitor, jsonOf, newestTimeIn } from './visitor.mjs';

const PATHS = { 'obs-latest': 'v2/obs-latest', geojson: 'v1/obs-datasets.geojson' };
const CONNECTIONS = 32;
const VISITORS = 2000;
const ROUNDS = 3;
const ROUND_MS = 2500;
const WARM_UP_MS = 500;

/** Each connection asks again as soon as it has its reply. Resolves to replies a second. */
async function measureRate(url, durationMs, waitsMs = []) {
  const agent = new Agent({ keepAlive: true });
  const startedMs = performance.now();
  let asked = 0;

  async function keepAsking() {
    while (performance.now() - startedMs < durationMs) {
      const askedMs = performance.now();

      await askAsVisitor(url, asked++ % VISITORS, agent);
      waitsMs.push(performance.now() - askedMs);
    }
  }

  await Promise.all(Array.from({ length: CONNECTIONS }, keepAsking)).finally(() => agent.destroy());
  return asked / ((performance.now() - startedMs) / 1000);
}

/** Puts the reply's own bytes beside the shell's scripts, for as long as the work takes. */
async function withStaticCopy(server, reply, work) {
  const name = `assets/bench-${process.pid}.json`;
  const file = join(ROOT, 'shell/dist', name);

  try {
    await writeFile(file, JSON.stringify(jsonOf(reply)));
    await writeFile(`${file}.br`, reply.chunks);
    return await work(`${server.url}/${name}`);
  } finally {
    await Promise.all([file, `${file}.br`].map((path) => rm(path, { force: true })));
  }
}

/** The operator's reply is never cached, and this fleet has nothing private. Only ages may differ. */
async function checkAgainstDatabase(server, path) {
  const withoutAges = (json) =>
    JSON.stringify(json, (key, value) => (key.endsWith('_in_hours') ? undefined : value));
  const cached = jsonOf(await askAsVisitor(`${server.url}/api/${path}`, 0));

  ok(withoutAges(cached) === withoutAges(await server.call(path)), `${path} is not as stored`);
}

async function benchPath(server, name, path, whileReadingsArrive) {
  const url = `${server.url}/api/${path}`;
  const first = await askAsVisitor(url, 0);
  const rates = { file: 0, api: 0 };
  const waitsMs = [];
  const probes = [];

  // Read afterwards, so that the client does the same work in both kinds of round.
  async function probe(platform, time) {
    probes.push({ platform, time, reply: await askAsVisitor(url, probes.length) });
  }

  await withStaticCopy(server, first, async (fileUrl) => {
    for (const one of [fileUrl, url]) await measureRate(one, WARM_UP_MS);

    for (let round = 0; round < ROUNDS; round++) {
      rates.file += await whileReadingsArrive(() => measureRate(fileUrl, ROUND_MS));
      rates.api += await whileReadingsArrive(() => measureRate(url, ROUND_MS, waitsMs), probe);
    }
  });
  await checkAgainstDatabase(server, path);

  const stale = probes.filter((one) => newestTimeIn(jsonOf(one.reply), one.platform) < one.time);

  report(`${name}, as sent`, Buffer.concat(first.chunks).length / 1000, 'kB');
  report(`${name}, as a static file`, rates.file / ROUNDS, '/s');
  report(`${name}, from the API`, rates.api / ROUNDS, '/s');
  reportAtLeast(`${name}, API against file`, rates.api / rates.file, 'x', 0.5);
  report(`${name}, 99th percentile`, percentile(waitsMs, 0.99), 'ms');
  report(`${name}, stale after ${probes.length} pushes`, stale.length, '', 0);
}

/** Compares the rate of the two largest replies with that of a file, while readings arrive. */
export async function benchRequestRate(server, fleet) {
  const whileReadingsArrive = createArrivals(fleet, fleet.platforms);

  for (const [name, path] of Object.entries(PATHS)) {
    await benchPath(server, `${fleet.name}: ${name}`, path, whileReadingsArrive);
  }
}
