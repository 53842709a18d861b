// `npm test [-- STEP...]`
import { playwrightCli, ensureBrowser } from './browser.mjs';
import { buildStale } from './build-stale.mjs';
import { run } from './processes.mjs';

const node = (script, ...args) => run(process.execPath, [script, ...args]);

const STEPS = {
  lint() {
    node('node_modules/prettier/bin/prettier.cjs', '--check', '--log-level', 'warn', '.');
    node('node_modules/eslint/bin/eslint.js', '--max-warnings', '0', '.');
  },
  types() {
    for (const project of ['.', 'server']) node('node_modules/typescript/bin/tsc', '-p', project);
  },
  jest() {
    node('node_modules/jest/bin/jest.js', '--maxWorkers', '100%');
  },
  browser() {
    ensureBrowser();
    node(playwrightCli(), 'test', '--config', 'e2e/playwright.config.ts');
  },
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(STEPS);
const unknown = wanted.find((name) => !(name in STEPS));

if (unknown) {
  console.error(`There is no step ${unknown}. Choose from ${Object.keys(STEPS).join(', ')}.`);
  process.exit(1);
}

await buildStale();

for (const name of wanted) {
  const startedMs = Date.now();

  STEPS[name]();
  console.log(`Passed ${name} in ${Math.round((Date.now() - startedMs) / 1000)} s`);
}
