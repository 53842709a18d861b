import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './processes.mjs';

// Inside the checkout, so that a bundle here finds the packages that it leaves out.
export const TEST_CACHE = join(ROOT, 'node_modules/.cache/server-tests');

/** An initialised, empty embedded database that tests copy, as making one takes seconds. */
export async function ensureTemplate() {
  const { dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const template = join(TEST_CACHE, `pglite-${dependencies['@electric-sql/pglite']}`);
  if (existsSync(template)) return template;

  const { PGlite } = await import('@electric-sql/pglite');

  mkdirSync(TEST_CACHE, { recursive: true });
  const draft = mkdtempSync(`${template}-`);
  await (await PGlite.create(draft)).close();

  if (existsSync(template)) rmSync(draft, { recursive: true });
  else renameSync(draft, template);
  return template;
}
