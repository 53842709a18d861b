// `npm run bench`
import { ensureBrowser } from './browser.mjs';
import { buildStale } from './build-stale.mjs';
import { run } from './processes.mjs';

await buildStale();
ensureBrowser();
run(process.execPath, ['e2e/bench/run.mjs', ...process.argv.slice(2)]);
