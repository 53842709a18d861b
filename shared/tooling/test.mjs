// `npm test [-- STEP...]`
import { playwrightCli, ensureBrowser } from './browser.mjs';
import { buildStale } from './build-stale.mjs';
import { runNode } from './processes.mjs';

const TSC = 'shared/node_modules/typescript-native/bin/tsc';
const JEST_CONFIG = 'shared/tooling/jest/batches.config.mjs';

const STEPS = {
  lint: () => [
    ['node_modules/eslint/bin/eslint.js', '--max-warnings', '0', '.'],
    ['node_modules/prettier/bin/prettier.cjs', '--check', '--log-level', 'warn', '.'],
  ],
  types: () => ['.', 'server'].map((project) => [TSC, '-p', project]),
  jest: () => [['node_modules/jest/bin/jest.js', '--config', JEST_CONFIG, '--maxWorkers', '100%']],
  browser() {
    ensureBrowser();
    return [[playwrightCli(), 'test', '--config', 'e2e/playwright.config.ts']];
  },
};

// Each check uses one core and is silent when it passes, so the checks run beside Jest.
const STAGES = [['lint', 'types', 'jest'], ['browser']];

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(STEPS);
const unknown = wanted.find((name) => !(name in STEPS));

if (unknown) {
  console.error(`There is no step ${unknown}. Choose from ${Object.keys(STEPS).join(', ')}.`);
  process.exit(1);
}

async function passes(name) {
  const startedMs = Date.now();
  let passed = true;

  for (const command of STEPS[name]()) passed &&= await runNode(command);

  const seconds = Math.round((Date.now() - startedMs) / 1000);
  console.log(`${passed ? 'Passed' : 'Failed'} ${name} in ${seconds} s`);
  return passed;
}

await buildStale();

for (const stage of STAGES) {
  const names = stage.filter((name) => wanted.includes(name));
  const results = await Promise.all(names.map(passes));
  const failed = names.filter((_, index) => !results[index]);

  if (failed.length > 0) {
    console.error(`These steps failed: ${failed.join(', ')}.`);
    process.exit(1);
  }
}
