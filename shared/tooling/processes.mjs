import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

// pnpm 11 needs Node 22, and corepack is not always there, so npx fetches this version.
const PNPM = 'pnpm@10.34.10';

/** Runs a program in the project's root, and exits as it did if it fails. */
export function run(program, args, env = {}) {
  const { status, error } = spawnSync(program, args, {
    cwd: ROOT,
    stdio: 'inherit',
    env: { ...process.env, ...env },
    shell: process.platform === 'win32' && program !== process.execPath,
  });

  if (error) console.error(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs a Node script in the project's root, beside others, and says whether it succeeded. */
export async function runNode(args) {
  const [code] = await once(spawn(process.execPath, args, { cwd: ROOT, stdio: 'inherit' }), 'exit');

  return code === 0;
}

export function pnpm(args) {
  // pnpm runs the `prepare` script after installing, and that script installs.
  run('npx', ['--yes', PNPM, ...args], { TERN_INSTALLING: '1' });
}
