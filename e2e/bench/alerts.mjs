import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SMTPServer } from 'smtp-server';
import { ROOT } from '../../shared/tooling/processes.mjs';
import { startTern } from '../support/servers.mjs';
import { BENCH_BUOY, percentile, report, secondsUntil, watchDuring } from './measure.mjs';

const { PGlite } = createRequire(join(ROOT, 'server/package.json'))('@electric-sql/pglite');

const PLATFORMS = 200;
const USERS = 10_000;
const ALERTS = 100_000;
const PER_PLATFORM = ALERTS / PLATFORMS;
const TRIES = 10;
const START = Math.floor(Date.now() / 1000) - 3000;

function pushWaves(server, id, step, value) {
  return server.call(`v1/obs-datasets/${id}/obs`, {
    observations: [
      {
        timestamp: START + step * 600,
        standard_name: 'sea_surface_wave_significant_height',
        value,
      },
    ],
  });
}

async function addPlatforms(server) {
  const ids = [];

  while (ids.length < PLATFORMS) {
    const platform = { ...BENCH_BUOY, org_platform_id: `bench-${ids.length}` };

    ids.push((await server.call('v1/platforms', platform)).obs_dataset_id);
    await pushWaves(server, ids.at(-1), 0, 0.5);
  }
  return ids;
}

/** Straight into the stopped server's database. On each buoy the last alert is at 1 m, the rest at 2. */
async function storeAlerts(dataDir) {
  const db = new PGlite(join(dataDir, 'database'));

  await db.exec(`
    insert into users (subject, email, email_verified)
    select 'bench-' || n, 'boater-' || n || '@example.org', true from generate_series(1, ${USERS}) n;

    insert into alerts (user_id, parameter_id, name, max_threshold)
    select (select min(user_id) from users) + (parameter_id * ${PER_PLATFORM} + n) % ${USERS},
      parameter_id, 'Waves', case when n = ${PER_PLATFORM} then 1 else 2 end
    from generate_series(1, ${PER_PLATFORM}) n, parameters order by n;
    analyze`);

  const { rows } = await db.query('select count(*)::integer from alerts');
  await db.close();
  if (rows[0].count !== ALERTS) throw new Error(`${rows[0].count} alerts are stored`);
}

async function startSmtp() {
  const arrivalsMs = [];
  const smtp = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    onData(stream, _, done) {
      stream.resume().on('end', () => {
        arrivalsMs.push(performance.now());
        done();
      });
    },
  });
  const listener = smtp.listen(0, '127.0.0.1');
  await once(listener, 'listening');

  const stop = () => new Promise((resolve) => smtp.close(resolve));
  return { url: `smtp://127.0.0.1:${listener.address().port}`, arrivalsMs, stop };
}

async function timeNotices(server, ids, { arrivalsMs }) {
  /** Seconds from the start of the push to each mail. */
  async function fire(id, step, meters, mails) {
    const startedMs = performance.now();

    arrivalsMs.length = 0;
    await pushWaves(server, id, step, meters);
    await secondsUntil(() => arrivalsMs.length >= mails, startedMs, 300);
    if (arrivalsMs.length > mails) throw new Error(`${arrivalsMs.length} mails came, not ${mails}`);

    return arrivalsMs.map((ms) => (ms - startedMs) / 1000);
  }

  const single = [];
  for (const id of ids.slice(0, TRIES)) single.push(...(await fire(id, 1, 1.2, 1)));
  report(`Alerts: reading to mail, slowest of ${TRIES}`, Math.max(...single), 's', 5);

  for (const id of ids.slice(TRIES)) await pushWaves(server, id, 1, 0.6);
  const [behind] = await fire(ids[TRIES], 2, 1.2, 1);
  report('Alerts: the same, just after every buoy reported', behind, 's', 5);

  const storm = await watchDuring(server, () => fire(ids.at(-1), 2, 2.2, PER_PLATFORM));
  report(`Alerts: ${PER_PLATFORM} fire at once, the first mail`, storm.result[0], 's', 5);
  report(`Alerts: ${PER_PLATFORM} fire at once, the last mail`, storm.result.at(-1), 's');
  report('Alerts: v2/obs-latest meanwhile, 95th percentile', percentile(storm.waitsMs, 0.95), 'ms');
}

/** Times a reading's way to a real SMTP server, with 100,000 alerts stored. */
export async function benchAlerts() {
  const dataDir = await mkdtemp(join(tmpdir(), 'tern-bench-'));
  const smtp = await startSmtp();

  async function withServer(work) {
    const server = await startTern(['--empty'], {
      TERN_DATA_DIR: dataDir,
      TERN_SMTP_URL: smtp.url,
    });

    return work(server).finally(server.stop);
  }

  try {
    const ids = await withServer(addPlatforms);

    await storeAlerts(dataDir);
    await withServer((server) => timeNotices(server, ids, smtp));
  } finally {
    await smtp.stop();
    await rm(dataDir, { recursive: true, force: true });
  }
}
