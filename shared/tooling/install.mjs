import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TARGETS } from './packages.mjs';
import { ROOT, pnpm } from './processes.mjs';
import { digest, isStamped } from './staleness.mjs';

const STAMP = join(ROOT, 'node_modules/.tern-installed');
const MANIFESTS = ['.', 'shared', 'e2e', ...TARGETS].map((name) => `${name}/package.json`);

/** npm only warns of an old Node, on which the build then fails in words that do not name it. */
function requireNode() {
  const { engines } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const least = engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(least, 'en', { numeric: true }) >= 0) return;

  console.error(`tern: Node ${least} or later is needed, and this is ${process.versions.node}.`);
  process.exit(1);
}

/** Installs the workspace, unless it is installed from the same manifests. */
export function install() {
  requireNode();

  const wanted = digest(['pnpm-lock.yaml', 'pnpm-workspace.yaml', ...MANIFESTS]);
  if (isStamped(STAMP, wanted)) return;

  console.log('Installing packages...');
  pnpm([
    'install',
    '--frozen-lockfile',
    '--prod=false',
    '--reporter=append-only',
    '--config.confirmModulesPurge=false',
  ]);
  writeFileSync(STAMP, wanted);
}
