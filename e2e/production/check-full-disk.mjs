// An embedded site on a real disk that fills up. The disk is a small tmpfs, so run it in a mount
// namespace of its own: unshare --mount --map-root-user node e2e/production/check-full-disk.mjs
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { appendFileSync, mkdirSync, readdirSync, rmSync, statfsSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { startTern } from '../support/servers.mjs';
import { atEnd, step, tern, until, withScratch } from './programs.mjs';
import { addBuoy, readingsOf, transfer } from './sample-site.mjs';

const MEGABYTE = 1024 * 1024;
const RESERVE_BYTES = 24 * MEGABYTE;
const FULL = /answered 507.+disk is full/;

function mountDisk(folder) {
  const filler = join(folder, 'filler');

  mkdirSync(folder);
  execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=160m', 'tmpfs', folder]);
  atEnd(() => execFileSync('umount', [folder]));

  return {
    fillLeaving(bytes) {
      const { bavail, bsize } = statfsSync(folder);

      try {
        appendFileSync(filler, Buffer.alloc(bavail * bsize - bytes + (bytes ? 0 : MEGABYTE)));
      } catch (error) {
        if (error.code !== 'ENOSPC') throw error;
      }
    },
    clear: () => truncateSync(filler),
  };
}

await withScratch(async (scratch) => {
  const disk = mountDisk(join(scratch, 'disk'));
  const dataDir = join(scratch, 'disk', 'data');

  async function serve(reserveBytes) {
    const settings = { TERN_DATA_DIR: dataDir, TERN_MIN_FREE_BYTES: String(reserveBytes) };
    const started = await startTern(['--empty'], settings);

    atEnd(started.stop);
    return started;
  }

  let server = await step('a site starts on a small disk', () => serve(RESERVE_BYTES));
  const { obs_dataset_id: id } = await addBuoy(server, 'logger');
  const acknowledged = new Map();
  let timestamp = Math.floor(Date.now() / 1000) - 86_400;

  async function push() {
    const observations = Array.from({ length: 500 }, () => ({
      timestamp: ++timestamp,
      standard_name: 'wind_speed',
      value: 5 + (timestamp % 97) / 64,
    }));

    await server.call(`v1/obs-datasets/${id}/obs`, { observations });
    for (const one of observations) acknowledged.set(one.timestamp, one.value);
  }

  await step('an upload that would fill it is refused, and leaves nothing', async () => {
    const dataset = await server.call('v1/datasets', { organization_id: 34, title: 'Large' });
    const file = `v1/datasets/${dataset.id}/files?filename=large.nc`;
    const content = randomBytes(8 * MEGABYTE);

    disk.fillLeaving(RESERVE_BYTES + 4 * MEGABYTE);
    await assert.rejects(transfer(server, 'PUT', file, content), FULL);
    await assert.rejects(
      transfer(server, 'POST', `v1/obs-datasets/${id}/imports?filename=large.csv`, content),
      FULL,
    );

    const entries = readdirSync(dataDir, { recursive: true, withFileTypes: true });
    const left = entries.filter((one) => one.isFile() && /\/(blobs|imports)/.test(one.parentPath));
    assert.deepEqual(left, []);
    await push();
  });

  await step('nearly full, it refuses readings, and still serves and backs up', async () => {
    disk.fillLeaving(RESERVE_BYTES - MEGABYTE);

    await assert.rejects(push(), FULL);
    assert.deepEqual(await readingsOf(server, id), acknowledged);
    await assert.rejects(tern(['doctor', '--data', dataDir]), { stdout: /PROBLEM +Disk/ });
    await tern(['backup', join(scratch, 'rescue.tar.gz'), '--data', dataDir]);

    disk.clear();
    await push();
  });

  await step('with no reserve and not a byte left, it loses nothing', async () => {
    await server.stop();
    server = await serve(0);
    await push();
    disk.fillLeaving(0);

    const refusal = await until('a push fails', () => push().catch((error) => error));
    assert.match(refusal.message, /answered 50[37]|fetch failed/);
    console.log(`    ${refusal.message}`);

    await server.kill();
    rmSync(join(scratch, 'disk', 'filler'));
    server = await serve(RESERVE_BYTES);
    await push();

    const stored = await readingsOf(server, id);
    for (const [time, value] of acknowledged) assert.equal(stored.get(time), value);
    await tern(['backup', join(scratch, 'after.tar.gz'), '--data', dataDir]);
  });
});
