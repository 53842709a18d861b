import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { ROOT, run } from './processes.mjs';

// The headless shell comes first: it runs the journeys on a quarter less processor time.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

export const playwrightCli = () =>
  createRequire(join(ROOT, 'e2e/package.json')).resolve('@playwright/test/cli');

function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);

  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The browser to test in. Undefined means Playwright's own. */
export function findBrowser() {
  return process.env.TERN_BROWSER || onPath(NAMES);
}

/** Installs a browser if there is none: Debian's when that is allowed, else Playwright's. */
export function ensureBrowser() {
  if (findBrowser()) return;

  if (process.getuid?.() === 0 && onPath(['apt-get'])) {
    run('apt-get', ['update', '-qq']);
    run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', NAMES[0]], {
      DEBIAN_FRONTEND: 'noninteractive',
    });
  } else {
    run(process.execPath, [playwrightCli(), 'install', 'chromium']);
  }
}
