import { EventEmitter, once } from 'node:events';
import { Agent } from 'node:http';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { report, residentMegabytes } from '../measure.mjs';
import { createArrivals, pushNow } from './arrivals.mjs';
import { askAsVisitor, jsonOf, newestTimeIn, openAsVisitor } from './visitor.mjs';

const CLIENTS = 2000;
const JOINING_AT_ONCE = 100;
const READINGS = 5;
const GIVE_UP_MS = 20_000;

/** Like a tab: one connection for the stream, and one for what it fetches. Half show the map. */
async function openPage(server, visitor, watched, agent) {
  const id = watched.obs_dataset_id;
  const path = visitor % 2 ? 'v1/platform-markers' : `v2/obs-latest?obsDatasetId=${id}`;
  const fetchReadings = () => askAsVisitor(`${server.url}/api/${path}`, visitor, agent);
  const stream = await openAsVisitor(`${server.url}/api/v1/live`, visitor, agent);
  const page = new EventEmitter();

  // The stream ends in an error when the agent is destroyed. One that ends sooner hears nothing.
  createInterface(stream)
    .on('error', () => {})
    .on('line', (line) => {
      const event = line.startsWith('data:') && JSON.parse(line.slice(5));

      if (event.obs_dataset_ids?.includes(id)) page.emit('reading');
    });
  await fetchReadings();

  return async function awaitReading() {
    await once(page, 'reading');

    const heardMs = performance.now();
    const reply = await fetchReadings();

    return { heardMs, seenMs: performance.now(), reply };
  };
}

/** Seconds from the start of a push until the last page has heard of it, and has fetched it. */
async function timeReading(fleet, watched, pages) {
  const startedMs = performance.now();
  const seeing = Promise.all(pages.map((awaitReading) => awaitReading()));
  const [time, sights] = await Promise.all([
    pushNow(fleet, watched),
    Promise.race([seeing, sleep(GIVE_UP_MS, null, { ref: false })]),
  ]);
  if (!sights) throw new Error(`Some pages had no new reading after ${GIVE_UP_MS} ms`);

  for (const reply of new Map(sights.map(({ reply }) => [reply.headers.etag, reply])).values()) {
    if (newestTimeIn(jsonOf(reply), watched) !== time) throw new Error('A page got an old reading');
  }

  const last = (key) => (Math.max(...sights.map((sight) => sight[key])) - startedMs) / 1000;
  return { heard: last('heardMs'), seen: last('seenMs') };
}

/** Times a reading's way to 2,000 open pages, while the other platforms keep reporting. */
export async function benchLiveClients(server, fleet) {
  const [watched, ...others] = fleet.platforms;
  const agents = Array.from({ length: CLIENTS }, () => new Agent({ keepAlive: true }));
  const name = `${fleet.name}: ${CLIENTS} live clients`;
  const pages = [];
  const times = [];
  let peakMegabytes = 0;

  async function timeReadings() {
    while (times.length < READINGS) {
      // Messages go out in batches, and a reading may come at any point between two.
      await sleep(1000 + (times.length * 1000) / READINGS);
      times.push(await timeReading(fleet, watched, pages));
    }
  }

  async function notePeak() {
    peakMegabytes = Math.max(peakMegabytes, await residentMegabytes(server.pid));
  }

  try {
    while (pages.length < CLIENTS) {
      const joining = agents
        .slice(pages.length, pages.length + JOINING_AT_ONCE)
        .map((agent, index) => openPage(server, pages.length + index, watched, agent));

      pages.push(...(await Promise.all(joining)));
    }

    let pushes = 0;
    await createArrivals(fleet, others)(timeReadings, () => pushes++ % 5 === 0 && notePeak());
  } finally {
    for (const agent of agents) agent.destroy();
  }

  report(`${name}, the last hears`, Math.max(...times.map(({ heard }) => heard)), 's');
  report(`${name}, the last has fetched`, Math.max(...times.map(({ seen }) => seen)), 's', 2);
  report(`${name}, peak memory`, peakMegabytes, 'MB', 1000);
}
