import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { listenLive } from './cluster.mjs';
import { atEnd, until } from './programs.mjs';
import { addBuoy, transfer } from './sample-site.mjs';

const LOGGERS = 4;
const READINGS_PER_PUSH = 5;
const IMPORTED_ROWS = 100_000;

async function readingsOf(site, obsDatasetId) {
  const [found] = await site.call(`v2/obs?obsDatasetId=${obsDatasetId}&startDate=2020-01-01`);
  const [values = []] = Object.values(found?.parameter_obs.values ?? {});

  return new Map(values.map((value, index) => [found.timestamps[index], value]));
}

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

/** Resolves once a replica has stored part of a long file. */
async function beginImport(replica, site) {
  const { obs_dataset_id: id } = await addBuoy(site, 'archive');
  const path = `v1/obs-datasets/${id}/imports`;
  const rows = Array.from({ length: IMPORTED_ROWS }, (_, index) => {
    return `${new Date(Date.UTC(2022, 0, 1, 0, index * 10)).toISOString()},${60 + (index % 9)}`;
  });
  const file = ['time,Air Temperature (°F)', ...rows].join('\n');

  transfer(replica, 'POST', `${path}?filename=years.csv`, file).catch(() => undefined);
  await until('the import is under way', async () => (await site.call(path))[0].accepted > 0);
  return { id, state: async () => (await site.call(path))[0].state };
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

/** Kills a replica in the middle of an import, then crashes PostgreSQL, all while readings come. */
export async function checkOutages({ a, b, site, replaceA }, postgres) {
  const { obs_dataset_id: id } = await addBuoy(site, 'logger');
  const streams = [listenLive(b.url), listenLive(site.url), listenLive(site.url)];

  await expectLiveUpdate(streams, a, 'before');
  const loggers = startLoggers(site, id);
  await loggers.more('acknowledged');

  const halfDone = await beginImport(a, site);
  process.kill(a.pid, 'SIGKILL');
  await loggers.more('acknowledged');
  assert.equal(await halfDone.state(), 'running');
  assert.ok((await readingsOf(site, halfDone.id)).size > 0);

  await postgres.crash();
  await loggers.more('refused');
  assert.equal((await fetch(`${site.url}/readyz`)).status, 503);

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

  // In place of waiting for the import to count as abandoned.
  await postgres.query("update imports set updated_at = now() - interval '16 minutes'");
  const c = await replaceA();

  await until('the import is rolled back', async () => (await halfDone.state()) === 'failed');
  assert.equal((await readingsOf(site, halfDone.id)).size, 0);

  await expectLiveUpdate(streams, c, 'after');
  assert.equal(streams[0].connections, 1, "The surviving replica's stream stayed open.");
  console.log(`    ${acknowledged.length} pushes acknowledged and kept, ${refused.length} refused`);
}
