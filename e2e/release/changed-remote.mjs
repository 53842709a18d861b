import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cp, mkdir, readFile, readdir, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { TARGETS } from '../../shared/tooling/packages.mjs';
import { ROOT } from '../../shared/tooling/processes.mjs';

export const REMOTE = 'mfe-support';
export const BEFORE = 'Keep Tern Soaring!';
export const AFTER = 'Keep Tern Afloat!';

const ROOT_FILES = ['package.json', 'pnpm-lock.yaml', 'pnpm-workspace.yaml', 'e2e/package.json'];

/** A copy of the checkout and its builds. It borrows the installed libraries, but not the caches. */
async function copyCheckout(copy) {
  for (const name of [...ROOT_FILES, 'shared', ...TARGETS]) {
    await cp(join(ROOT, name), join(copy, name), { recursive: true, verbatimSymlinks: true });
  }

  await mkdir(join(copy, 'node_modules'));
  for (const name of await readdir(join(ROOT, 'node_modules'))) {
    const path = join('node_modules', name);

    if (name !== '.cache') await symlink(join(ROOT, path), join(copy, path));
  }
}

async function digestOf(folder) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const files = entries.filter((one) => one.isFile()).map((one) => join(one.parentPath, one.name));
  const hash = createHash('sha256');

  for (const file of files.sort()) {
    hash.update(file.slice(folder.length)).update(await readFile(file));
  }
  return hash.digest('hex');
}

/** Edits the remote's headline in a copy of the checkout, and builds. Resolves to its dist folder. */
export async function buildChangedRemote(scratch) {
  const copy = join(scratch, 'checkout');
  const digests = () => Promise.all(TARGETS.map((name) => digestOf(join(copy, name, 'dist'))));
  const hero = join(copy, REMOTE, 'src/donation/hero.tsx');

  await copyCheckout(copy);
  await writeFile(hero, (await readFile(hero, 'utf8')).replace('Soaring!', 'Afloat!'));
  const before = await digests();

  // With no PATH the build cannot start an install, which would write to the borrowed libraries.
  await promisify(execFile)(process.execPath, ['../shared/tooling/build.mjs', REMOTE], {
    cwd: join(copy, REMOTE),
    env: { ...process.env, PATH: '' },
  });

  const changed = (await digests()).flatMap((one, at) => (one === before[at] ? [] : TARGETS[at]));
  assert.deepEqual(changed, [REMOTE]);
  assert.equal(await digestOf(join(copy, REMOTE, 'dist.last')), before[TARGETS.indexOf(REMOTE)]);

  return join(copy, REMOTE, 'dist');
}
