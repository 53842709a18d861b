import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { csv, longWindFile } from '../features/imports/testing/importing';
import { createScratch, eventually, type Scratch } from '../testing';
import { killLeftovers, runTern, serveEmpty } from '../testing/command';

const ROWS = 280_000;

let scratch: Scratch;

beforeAll(async () => (scratch = await createScratch()));
afterAll(async () => {
  await killLeftovers();
  await scratch.remove();
});

const tern = (...args: string[]) =>
  runTern(['import', '--platform', 'PIER', ...args], scratch.env).ended;

async function file(name: string, text: string) {
  const path = join(scratch.env.TERN_DATA_DIR, name);

  await writeFile(path, text);
  return path;
}

it('resumes an import after kill -9, and imports whether or not a server runs', async () => {
  const killed = await serveEmpty(scratch.env);
  const { obs_dataset_id: id } = await killed.call('v1/platforms', {
    ...{ org_platform_id: 'pier', platform_name: 'Pier', platform_type: 'moored_buoy' },
    ...{ latitude: 43, longitude: -87 },
  });
  const path = `v1/obs-datasets/${id}/imports`;

  const cutOff = tern(await file('long.csv', longWindFile(ROWS)));
  await eventually(async () => expect((await killed.call(path))[0].progress).toBeGreaterThan(0));
  await killed.stop();
  expect(await cutOff).toMatchObject({ code: 1, stderr: expect.stringContaining('not answer') });

  const server = await serveEmpty(scratch.env);
  await eventually(async () => expect((await server.call(path))[0].state).toBe('done'));

  const [{ timestamps }] = await server.call(`v2/obs?obsDatasetId=${id}&startDate=2020-01-01`);
  expect(timestamps).toHaveLength(ROWS);
  expect(await server.call(path)).toMatchObject([{ accepted: ROWS, duplicates: 0 }]);

  const local = await file('local.csv', csv('time,Wind Speed (kt)', '2024-07-01 08:00,10'));
  expect(await tern(local)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^tern: local\.csv: .+ Use --time-zone\.\n$/m),
  });

  await server.stop('SIGTERM');
  expect((await tern(local, '--time-zone', 'America/Detroit')).stdout).toMatch(
    /wind_speed, in knots[^]+local\.csv \(import \d+\): 1 accepted/,
  );
  expect(await readdir(join(scratch.env.TERN_DATA_DIR, 'imports'))).toEqual([]);
});
