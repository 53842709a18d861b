// `npm run build [-- PACKAGE...]`, and the `prepare` step of `npm pack` and of a git install.
import { buildStale } from './build-stale.mjs';
import { TARGETS } from './packages.mjs';

const names = process.argv.slice(2);
const unknown = names.find((name) => !TARGETS.includes(name));

if (unknown) {
  console.error(`There is no package ${unknown}. Choose from ${TARGETS.join(', ')}.`);
  process.exit(1);
}

if (!process.env.TERN_INSTALLING) await buildStale(names.length > 0 ? names : TARGETS);
