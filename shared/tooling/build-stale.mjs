import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { install } from './install.mjs';
import { TARGETS } from './packages.mjs';
import { ROOT, runNode } from './processes.mjs';
import { digest, isStamped } from './staleness.mjs';

const stampPath = (target) => join(ROOT, target, 'dist/.stamp');

// webpack warns of how its plugins use the cache at each rebuild, which nobody here can act on.
const QUIET = '--disable-warning=DEP_WEBPACK_SERIALIZATION_REQUIRE_FROM_CACHE';

const compile = (targets) =>
  targets.length === 0 || runNode([QUIET, 'shared/tooling/compile.mjs', ...targets]);

/** Installs, then builds those of the targets whose sources changed. */
export async function buildStale(targets = TARGETS) {
  install();

  const common = digest(['pnpm-lock.yaml', 'package.json'], ['shared']);
  const wanted = new Map(targets.map((target) => [target, common + digest([], [target])]));
  const stale = targets.filter((target) => !isStamped(stampPath(target), wanted.get(target)));
  if (stale.length === 0) return;

  console.log(`Building ${stale.join(', ')}...`);

  // The shell takes about as long as all the rest, so it gets a process of its own.
  const lanes = [
    stale.filter((name) => name === 'shell'),
    stale.filter((name) => name !== 'shell'),
  ];
  const results = await Promise.all(lanes.map(compile));

  for (const target of lanes.filter((_, lane) => results[lane]).flat()) {
    writeFileSync(stampPath(target), wanted.get(target));
  }
  if (results.includes(false)) process.exit(1);
}
