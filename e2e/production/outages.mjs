import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { listenLive } from './cluster.mjs';
import { scrape } from './operating.mjs';
import { atEnd, until } from './programs.mjs';
import { addBuoy, readingsOf, transfer } from './sample-site.mjs';

const LOGGERS = 4;
const READINGS_PER_PUSH = 5;
const IMPORTED_ROWS = 100_000;

/** Loggers that push without a pause and never send a reading twice, so that no retry hides a loss. */
function startLoggers(site, obsDatasetId) {
  const tally = { acknowledged: [], refused: [], failures: new Set() };
  let timestamp = Math.floor(Date.now() / 1000) - 86_400;
  let isRunning = true;

  async function keepPushing() {
    while (isRunning) {
      const observations = Array.from({ length: READINGS_PER_PUSH }, () => ({
        timestamp: ++timestamp,
        standard_name: 'wind_speed',
        value: 5 + (timestamp % 97) / 64,
      }));

      try {
        await site.call(`v1/obs-datasets/${obsDatasetId}/obs`, { observations });
        tally.acknowledged.push(observations);
      } catch (error) {
        tally.refused.push(observations);
        tally.failures.add(/answered (\d+)/.exec(error.message)?.[1] ?? error.message);
      }
      await sleep(20);
    }
  }

  const loggers = Array.from({ length: LOGGERS }, keepPushing);
  const stop = () => ((isRunning = false), Promise.all(loggers));

  function more(kind) {
    const goal = tally[kind].length + 20;
    return until(`more pushes are ${kind}`, () => tally[kind].length >= goal);
  }

  atEnd(stop);
  return { tally, more, stop };
}

/** Resolves once a replica has stored part of a long file, over readings that were there. */
async function beginImport(replica, site) {
  const { obs_dataset_id: id } = await addBuoy(site, 'archive');
  const path = `v1/obs-datasets/${id}/imports`;
  const rows = Array.from({ length: IMPORTED_ROWS }, (_, index) => {
    return `${new Date(Date.UTC(2022, 0, 1, 0, index * 10)).toISOString()},${60 + (index % 9)}`;
  });
  const file = ['time,Air Temperature (°F)', ...rows].join('\n');

  const observations = [0, 1, IMPORTED_ROWS - 1].map((index) => ({
    timestamp: rows[index].split(',')[0],
    standard_name: 'air_temperature',
    value: 280,
  }));

  await site.call(`v1/obs-datasets/${id}/obs`, { observations });
  const before = await readingsOf(site, id);

  transfer(replica, 'POST', `${path}?filename=years.csv`, file).catch(() => undefined);
  await until('the import is under way', async () => (await site.call(path))[0].replaced > 0);
  return { id, before, state: async () => (await site.call(path))[0].state };
}

/** Brings forward the 15 minutes after which it is abandoned, and the job's next scheduled run. */
async function expectRollBack(site, postgres, { id, before, state }) {
  await postgres.query("update imports set updated_at = now() - interval '16 minutes'");
  await postgres.query(`
    insert into pgboss.job (name, data)
    select name, '{}' from pgboss.schedule where name = 'import-recovery'`);

  await until('the import is rolled back', async () => (await state()) === 'failed');
  assert.deepEqual(await readingsOf(site, id), before);
}

async function expectLiveUpdate(listeners, writer, name) {
  const { obs_dataset_id: id } = await addBuoy(writer, name);
  const hasHeard = ({ events }) => events.some((event) => event.obs_dataset_ids?.includes(id));
  let timestamp = Math.floor(Date.now() / 1000);

  await until('every stream tells of a new reading', async () => {
    const observations = [{ timestamp: ++timestamp, standard_name: 'wind_speed', value: 5 }];

    await writer.call(`v1/obs-datasets/${id}/obs`, { observations });
    return listeners.every(hasHeard);
  });
}

/**
 * Kills a replica in the middle of an import, then crashes PostgreSQL, all while readings come.
 * Resolves to the replica that takes the dead one's place.
 */
export async function checkOutages({ a, b, site, replaceA }, postgres) {
  const { obs_dataset_id: id } = await addBuoy(site, 'logger');
  const streams = [listenLive(b.url), listenLive(site.url), listenLive(site.url)];

  await expectLiveUpdate(streams, a, 'before');
  const loggers = startLoggers(site, id);
  await loggers.more('acknowledged');

  const halfDone = await beginImport(a, site);
  await a.kill();
  await loggers.more('acknowledged');
  assert.equal(await halfDone.state(), 'running');
  assert.ok((await readingsOf(site, halfDone.id)).size > halfDone.before.size);

  await postgres.crash();
  await loggers.more('refused');
  assert.equal((await fetch(`${site.url}/readyz`)).status, 503);
  assert.match(await scrape(b), /^tern_database_up 0$/m);

  await postgres.restart();
  await loggers.more('acknowledged');
  await loggers.stop();

  const { acknowledged, refused, failures } = loggers.tally;
  const stored = await readingsOf(site, id);
  const countStored = (push) =>
    push.filter((one) => stored.get(one.timestamp) === one.value).length;

  for (const push of acknowledged) assert.equal(countStored(push), READINGS_PER_PUSH);
  for (const push of refused) assert.equal(countStored(push) % READINGS_PER_PUSH, 0);
  assert.deepEqual(
    [...failures].filter((status) => !/^50[23]$/.test(status)),
    [],
  );

  await expectRollBack(site, postgres, halfDone);

  const c = await replaceA();
  await expectLiveUpdate(streams, c, 'after');
  assert.equal(streams[0].connections, 1, "The surviving replica's stream stayed open.");
  console.log(`    ${acknowledged.length} pushes acknowledged and kept, ${refused.length} refused`);
  return c;
}
