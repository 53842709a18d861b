// A site moves from the embedded database to PostgreSQL and a bucket, and then runs as two replicas
// behind nginx while its parts fail. It needs a build, Debian's postgresql and nginx, and SeaweedFS.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../../shared/tooling/processes.mjs';
import { checkReleaseIsShared } from '../release/replicas.mjs';
import { startCluster } from './cluster.mjs';
import { backUpEmbedded, moveToServices } from './move-site.mjs';
import { checkDoctor, checkLog, checkStop } from './operating.mjs';
import { checkOutages } from './outages.mjs';
import { step, tern, withScratch } from './programs.mjs';
import { addBuoy, readSite, transfer } from './sample-site.mjs';
import { startPostgres, startSeaweed } from './services.mjs';
import { checkCachesAndFiles, checkSignIn, checkWorkRunsOnce, signIn } from './shared-state.mjs';

function testBlobs(bucket) {
  const jest = ['node_modules/jest/bin/jest.js', '--selectProjects', 'server', '--runTestsByPath'];

  return promisify(execFile)(process.execPath, [...jest, 'server/src/infra/blobs/blobs.test.ts'], {
    cwd: ROOT,
    env: { ...process.env, TERN_TEST_BUCKET: JSON.stringify(bucket) },
  });
}

/** Waits for all, so that nothing is still starting when a failure stops the rest. */
async function together(...steps) {
  await Promise.allSettled(steps);
  return Promise.all(steps);
}

await withScratch(async (scratch) => {
  const [postgres, seaweed, { archive, answers }] = await together(
    step('PostgreSQL starts', () => startPostgres(scratch)),
    step('SeaweedFS starts', () => startSeaweed(scratch)),
    step('an embedded site is backed up while it serves', () => backUpEmbedded(scratch)),
  );
  const settings = { ...postgres.settings, ...seaweed.settings, TERN_S3_PREFIX: 'site' };

  await together(
    step("the file store's tests pass on the bucket", () => testBlobs(seaweed.settings)),
    step('every row and file moves there', () => moveToServices(scratch, archive, settings)),
  );

  const cluster = await step('two replicas start', () => startCluster(scratch, settings));
  const { site, a, b } = cluster;

  await step('they answer as the embedded site did', async () =>
    assert.deepEqual(await readSite(site, Object.keys(answers)), answers),
  );
  await step('they share sessions and sign-in limits', () => checkSignIn(cluster));
  await step('a job and a feed run in one of them', () => checkWorkRunsOnce(cluster, postgres));
  const file = await step('they share files, and empty caches', () => checkCachesAndFiles(cluster));

  const c = await step('no acknowledged reading is lost in outages', () =>
    checkOutages(cluster, postgres),
  );
  await step('sign-in and backups work afterwards', async () => {
    assert.ok(await signIn(site));
    assert.match(await tern(['backup', scratch, '--data', b.dataDir]), /with 8 files/);
  });
  await step('they share releases', () => checkReleaseIsShared(c, b));

  await together(
    step('the doctor finds what is missing', () => checkDoctor(cluster)),
    step('a replica finishes its work before it stops', () => checkStop(c)),
  );
  await step('the logs are JSON, without secrets', () =>
    checkLog([a, b, c], [seaweed.settings.TERN_S3_SECRET_KEY]),
  );

  await step('the map outlives the bucket', async () => {
    await seaweed.stop();
    await addBuoy(site, 'bucketless');

    assert.match(JSON.stringify(await site.call('v1/platform-markers')), /bucketless/);
    await assert.rejects(transfer(site, 'GET', file), /503.+file store cannot be reached/);
    await assert.rejects(
      tern(['backup', join(scratch, 'none.tar.gz'), '--data', b.dataDir]),
      /file store cannot be reached/,
    );
  });
});
