// Installs the packed project in a scratch folder, and runs its demo and its live feed.
// With --git it installs the last commit from a git URL instead, which builds everything again.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, expect } from '@playwright/test';
import { REMOTES } from '../../shared/tooling/packages.mjs';
import { ROOT } from '../../shared/tooling/processes.mjs';
import { until } from '../production/programs.mjs';
import { LAUNCH_OPTIONS } from '../support/screens.mjs';
import { startTern } from '../support/servers.mjs';
import { checkLiveFeed } from './live-feed.mjs';

const folder = mkdtempSync(join(tmpdir(), 'tern-package-'));
const npm = (cwd, ...args) =>
  execFileSync('npm', [...args, '--loglevel=warn'], { cwd, stdio: 'inherit' });

function pack() {
  npm(ROOT, 'pack', '--pack-destination', folder);
  return `./${readdirSync(folder)[0]}`;
}

const source = process.argv.includes('--git') ? `git+${pathToFileURL(ROOT)}` : pack();
const command = join(folder, 'node_modules/.bin/tern');

writeFileSync(join(folder, 'package.json'), '{}');
npm(folder, 'install', '--no-audit', '--no-fund', source);
execFileSync('npx', ['--offline', '--no', '--', 'tern', '--version'], { cwd: folder });

const server = await startTern(['--demo'], {}, command);
const browser = await chromium.launch(LAUNCH_OPTIONS);

try {
  const remotes = await (await fetch(`${server.url}/remotes.json`)).json();
  expect(Object.keys(remotes).sort()).toEqual(REMOTES);

  const page = await browser.newPage();
  await page.goto(server.url);
  await page.waitForFunction(() => performance.getEntriesByName('tern:markers').length > 0);

  // The picture library is native code, installed beside the bundle and loaded at the first upload.
  const email = 'picture@example.org';
  await server.call('v1/accounts', { email, password: 'Lake-effect' });
  const { access_token } = await server.call('v1/accounts/token', { email });
  const upload = await fetch(`${server.url}/api/v1/user/picture`, {
    method: 'PUT',
    headers: { authorization: `Bearer ${access_token}` },
    body: await page.screenshot(),
  });
  expect(upload.status).toBe(200);

  // Forecast frames and depth tiles are made by workers, with their libraries bundled in.
  const { frames } = await until('the demo has a forecast', async () =>
    (await server.call('v1/forecast')).lakes.find(({ lake }) => lake === 'lake-erie'),
  );
  const hour = new Date(frames.at(-1).time * 1000).toISOString().slice(0, 13).replace(/\D/g, '/');
  const { tiles } = await server.call('v1/bathymetry');

  for (const path of [
    `v1/forecast/files/latest/${hour}/leofs-temp.pbf`,
    tiles.replace('{z}/{x}/{y}', '7/35/47'),
  ]) {
    expect((await fetch(`${server.url}/api/${path}`)).status).toBe(200);
  }

  await page.close();
  await server.stop();
  await checkLiveFeed(command);
  console.log(`${source} runs the demo and the live feed.`);
} finally {
  await browser.close();
  await server.stop();
  rmSync(folder, { recursive: true, force: true });
}
