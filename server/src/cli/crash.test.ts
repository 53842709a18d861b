import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createScratch, eventually, type Scratch } from '../testing';
import { SERVE_EMPTY, killLeftovers, runTern, serveEmpty } from '../testing/command';
import { embeddedScratch, emptyFolder } from '../testing/scratch';

jest.setTimeout(180_000);

let scratch: Scratch;

afterEach(async () => {
  await killLeftovers();
  await scratch.remove();
});

const BUOY = {
  org_platform_id: 'crash',
  platform_name: 'Crash Buoy',
  platform_type: 'moored_buoy',
  latitude: 43,
  longitude: -87,
};

it('starts after kills during the first initialisation, and just after it', async () => {
  scratch = await emptyFolder();

  for (const sign of ['database.new/PG_VERSION', 'database']) {
    const run = runTern(SERVE_EMPTY, scratch.env);
    const has = (path: string) => existsSync(join(scratch.env.TERN_DATA_DIR, path));

    await eventually(() => expect(has(sign) || has('database')).toBe(true), 90_000);
    await run.stop('SIGKILL');
  }

  const server = await serveEmpty(scratch.env);
  await server.call('v1/platforms', BUOY);
  expect(await server.call('v1/obs-datasets')).toHaveLength(1);
});

it('loses no acknowledged reading to a kill just after a 200, or amid a stream of pushes', async () => {
  scratch = await createScratch();

  let server = await serveEmpty(scratch.env);
  const { obs_dataset_id: id } = await server.call('v1/platforms', BUOY);
  const start = Math.floor(Date.now() / 1000) - 10 * 86_400;
  const acknowledged = new Map<number, number>();
  let sent = 0;

  // Each push spans old days, which are packed, and recent ones, which are rows.
  async function push() {
    const offset = ++sent;
    const observations = Array.from({ length: 40 }, (_, index) => ({
      timestamp: start + index * 21_600 + offset,
      standard_name: 'air_temperature',
      value: 280 + offset / 1000 + index / 7,
    }));

    await server.call(`v1/obs-datasets/${id}/obs`, { observations });
    for (const { timestamp, value } of observations) acknowledged.set(timestamp, value);
  }

  async function restartAndCheck() {
    server = await serveEmpty(scratch.env);

    const from = new Date(start * 1000).toISOString().slice(0, 10);
    const [series] = await server.call(`v2/obs?obsDatasetId=${id}&startDate=${from}`);
    const [values] = Object.values<number[]>(series.parameter_obs.values);
    const stored = new Map(
      series.timestamps.map((time: number, at: number) => [time, values![at]]),
    );

    expect([...acknowledged].filter(([time, value]) => stored.get(time) !== value)).toEqual([]);
  }

  await push();
  await server.stop('SIGKILL');
  await restartAndCheck();

  for (const pushesBeforeKill of [3, 20]) {
    const target = acknowledged.size + 40 * pushesBeforeKill;
    const pushUntilRefused = async () => {
      for (;;) await push();
    };
    const senders = Promise.allSettled(Array.from({ length: 4 }, pushUntilRefused));

    await eventually(() => expect(acknowledged.size).toBeGreaterThanOrEqual(target));
    await server.stop('SIGKILL');
    await senders;
    await restartAndCheck();
  }
});

const canLimitFiles = spawnSync('prlimit', ['--version']).status === 0;

(canLimitFiles ? it : it.skip)(
  'stops with the cause when the disk refuses writes, and starts again',
  async () => {
    scratch = await embeddedScratch();

    const server = await serveEmpty(scratch.env);
    await server.call('v1/platforms', BUOY);

    spawnSync('prlimit', [`--pid=${server.pid}`, '--fsize=4096']);
    await expect(
      server.call('v1/platforms', { ...BUOY, org_platform_id: 'lost' }),
    ).rejects.toThrow();
    expect(await server.ended).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^tern: The embedded database stopped: could not write .+\n$/),
    });

    const restarted = await serveEmpty(scratch.env);
    expect(await restarted.call('v1/obs-datasets')).toMatchObject([{ org_platform_id: 'crash' }]);
  },
);

it('says in one line that a damaged database cannot be opened', async () => {
  scratch = await embeddedScratch();
  await writeFile(join(scratch.env.TERN_DATA_DIR, 'database/global/pg_control'), 'damaged');

  expect(await runTern(SERVE_EMPTY, scratch.env).ended).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^tern: The database in .+ cannot be opened: .+\n$/),
  });
});
