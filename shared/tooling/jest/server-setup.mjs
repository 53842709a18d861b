import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { build } from 'esbuild';
import { serverBuildOptions } from '../build-server.mjs';
import { ROOT } from '../processes.mjs';

// Inside the checkout, so that a bundle here finds the packages that it leaves out.
const CACHE = join(ROOT, 'node_modules/.cache/server-tests');

/** An initialised, empty embedded database that tests copy. It is kept between runs. */
async function ensureTemplate() {
  const { dependencies } = createRequire(import.meta.url)(join(ROOT, 'package.json'));
  const template = join(CACHE, `pglite-${dependencies['@electric-sql/pglite']}`);
  if (existsSync(template)) return template;

  const draft = mkdtempSync(`${template}-`);
  await (await PGlite.create(draft)).close();

  if (existsSync(template)) rmSync(draft, { recursive: true });
  else renameSync(draft, template);
  return template;
}

/** Jest runs the sources, but a worker thread or a child process needs them built. */
async function buildBundle() {
  const folder = mkdtempSync(join(CACHE, 'bundle-'));

  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  await build(serverBuildOptions(folder));
  return folder;
}

export default async function setUpServerTests() {
  mkdirSync(CACHE, { recursive: true });

  process.env.TERN_TEST_BUNDLE = await buildBundle();
  process.env.TERN_TEST_TEMPLATE = await ensureTemplate();
}
