import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TARGETS } from './packages.mjs';
import { ROOT, pnpm } from './processes.mjs';
import { digest, isStamped } from './staleness.mjs';

const STAMP = join(ROOT, 'node_modules/.tern-installed');
const MANIFESTS = ['.', 'shared', 'e2e', ...TARGETS].map((name) => `${name}/package.json`);

/** Installs the workspace, unless it is installed from the same manifests. */
export function install() {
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
