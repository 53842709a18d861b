import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { ROOT } from '../../shared/tooling/processes.mjs';
import { tern, until } from '../production/programs.mjs';

const DIST = join(ROOT, 'mfe-support/dist');

const entryAt = async ({ url }) =>
  (await (await fetch(`${url}/remotes.json`)).json())['mfe-support'].entry;

/** What one replica releases, the other serves from the bucket and takes back. */
export async function checkReleaseIsShared(a, b) {
  const installed = await entryAt(b);

  await tern(['release', 'mfe-support', DIST, '--data', a.dataDir]);
  const released = await entryAt(a);
  const served = await (await fetch(b.url + released)).text();

  assert.notEqual(released, installed);
  assert.equal(served, await readFile(join(DIST, basename(released)), 'utf8'));
  await until('the release is heard of', async () => (await entryAt(b)) === released);

  await tern(['release', '--rollback', 'mfe-support', '--data', b.dataDir]);
  await until('the rollback is heard of', async () => (await entryAt(a)) !== released);
}
