import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { serverBuildOptions } from '../build-server.mjs';
import { TEST_CACHE, ensureTemplate } from '../database-template.mjs';

/** Jest runs the sources, but a worker thread or a child process needs them built. */
async function buildBundle() {
  mkdirSync(TEST_CACHE, { recursive: true });
  const folder = mkdtempSync(join(TEST_CACHE, 'bundle-'));

  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  await build(serverBuildOptions(folder));
  return folder;
}

export default async function setUpServerTests() {
  process.env.TERN_TEST_BUNDLE = await buildBundle();
  process.env.TERN_TEST_TEMPLATE = await ensureTemplate();
}
