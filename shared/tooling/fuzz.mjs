// `npm run fuzz [-- PART... --only TEXT --seed N --scale N]`
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { install } from './install.mjs';
import { ROOT } from './processes.mjs';

/** A loop that never yields cannot be stopped from inside, so the whole run has a deadline. */
const DEADLINE_MS = 20 * 60_000;

const PARTS = readdirSync(join(ROOT, 'e2e/fuzz')).flatMap(
  (file) => /^(.+)\.fuzz\.ts$/.exec(file)?.[1] ?? [],
);

function refuse(cause) {
  console.error(cause);
  process.exit(1);
}

function readArguments() {
  const options = {
    only: { type: 'string' },
    seed: { type: 'string', default: '45029' },
    scale: { type: 'string', default: '1' },
  };

  try {
    return parseArgs({ options, allowPositionals: true });
  } catch (error) {
    return refuse(error.message);
  }
}

const { values, positionals: parts } = readArguments();
const unknown = parts.find((part) => !PARTS.includes(part));

if (unknown) refuse(`There is no part ${unknown}. Choose from ${PARTS.join(', ')}.`);
if (!/^\d+$/.test(values.seed)) refuse('--seed must be a whole number.');
if (!(Number(values.scale) > 0)) refuse('--scale must be a number above 0.');

install();
console.log(`Fuzzing with --seed ${values.seed} --scale ${values.scale}`);

const { status, error } = spawnSync(
  process.execPath,
  [
    ...['node_modules/jest/bin/jest.js', '--config', 'e2e/fuzz/jest.config.mjs', '--runInBand'],
    ...parts.map((part) => `/${part}.fuzz.ts`),
    ...(values.only ? ['--testNamePattern', values.only] : []),
  ],
  {
    cwd: ROOT,
    stdio: 'inherit',
    env: { ...process.env, TERN_TEST_SEED: values.seed, TERN_FUZZ_SCALE: values.scale },
    timeout: Math.round(DEADLINE_MS * Math.max(1, Number(values.scale))),
    killSignal: 'SIGKILL',
  },
);

if (error) refuse('\nThe run passed its deadline. The target named last may hang.');
process.exit(status ?? 1);
