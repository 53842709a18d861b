import { cpus } from 'node:os';
import { HAS_RECORDINGS, startMirror, startTern } from '../support/servers.mjs';
import { benchAccessibility } from './accessibility.mjs';
import { benchAlerts } from './alerts.mjs';
import { benchConsoleList } from './console-list.mjs';
import { benchDownload } from './download.mjs';
import { benchImport } from './import.mjs';
import { withLargeFleet } from './large-fleet.mjs';
import { benchMapData, benchMapHtml } from './map-data.mjs';
import { percentile, report, secondsUntil } from './measure.mjs';
import { benchOverlays } from './overlays.mjs';
import { benchPages } from './pages.mjs';
import { benchPanning } from './panning.mjs';
import { benchRepeatVisit } from './repeat-visit.mjs';
import { benchEmbedded, benchPostgres } from './scale/parts.mjs';

/** Starts a server on an empty folder, and follows its one feed to the end of the back-fill. */
async function benchFeed(name, flags, settings, targets, then) {
  const startedMs = performance.now();
  const server = await startTern(flags, settings);

  try {
    const waitsMs = [];
    const reporting = async () =>
      (await server.call('v1/platform-markers')).filter(({ last_updated }) => last_updated);
    const isFilled = async () => {
      const askedMs = performance.now();

      await server.call('v2/obs-latest');
      waitsMs.push(performance.now() - askedMs);
      return (await server.call('v1/feeds')).every(
        ({ pending, last_success }) => last_success && pending === 0,
      );
    };

    const shown = await secondsUntil(
      async () => (await reporting()).length >= targets.platforms,
      startedMs,
      300,
    );
    report(
      `${name}: ${targets.platforms} platforms have readings`,
      shown,
      's',
      targets.shownSeconds,
    );
    report(
      `${name}: back-fill ends`,
      await secondsUntil(isFilled, startedMs, 1200),
      's',
      targets.filledSeconds,
    );
    report(`${name}: v2/obs-latest meanwhile, 95th percentile`, percentile(waitsMs, 0.95), 'ms');

    await then?.(server);
  } finally {
    await server.stop();
  }
}

async function benchVisits(server) {
  await benchPages(server);
  await benchRepeatVisit(server);
}

async function benchNdbc() {
  if (!HAS_RECORDINGS) {
    console.log('Skipped NDBC: its recordings are not beside the project.');
    return;
  }

  const mirror = await startMirror();
  const targets = { platforms: 155, shownSeconds: 30, filledSeconds: 300 };

  await benchFeed(
    'NDBC',
    ['--live', '--feeds', 'ndbc'],
    { TERN_NDBC_URL: mirror.url },
    targets,
    benchVisits,
  ).finally(mirror.stop);
}

/** `npm run bench -- NAME…` runs only those. Pages are timed on the demo if NDBC is skipped. */
const PARTS = {
  demo: () =>
    benchFeed('Demo', ['--demo'], {}, { platforms: 50 }, async (server) => {
      await benchOverlays(server);
      if (!HAS_RECORDINGS) await benchVisits(server);
    }),
  ndbc: benchNdbc,
  'map-data': benchMapData,
  import: benchImport,
  download: benchDownload,
  alerts: benchAlerts,
  accessibility: benchAccessibility,
  postgres: benchPostgres,
  embedded: benchEmbedded,
  fleet: () =>
    withLargeFleet(async (server) => {
      await benchMapHtml(server, '3,000 platforms');
      await benchPanning(server);
      await benchConsoleList(server);
    }),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = names.find((name) => !Object.hasOwn(PARTS, name));

if (unknown) {
  console.error(`There is no part ${unknown}. Choose from ${Object.keys(PARTS).join(', ')}.`);
  process.exit(1);
}

console.log(`Node ${process.version}, ${cpus().length} cores, ${cpus()[0].model}\n`);
for (const name of names) await PARTS[name]();
