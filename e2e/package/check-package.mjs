// Installs the packed project in a scratch folder, and runs its demo and its live feed.
// With --git it installs the last commit from a git URL instead, which builds everything again.
import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../shared/tooling/processes.mjs';
import { step, withScratch } from '../production/programs.mjs';
import { checkDemo } from './demo.mjs';
import { checkLiveFeed } from './live-feed.mjs';

const npm = (cwd, ...args) =>
  execFileSync('npm', [...args, '--loglevel=warn'], { cwd, stdio: 'inherit' });

function pack(folder) {
  npm(ROOT, 'pack', '--pack-destination', folder);
  return `./${readdirSync(folder)[0]}`;
}

await withScratch(async (folder) => {
  const source = process.argv.includes('--git')
    ? `git+${pathToFileURL(ROOT)}`
    : await step('the project is packed', () => pack(folder));
  const command = join(folder, 'node_modules/.bin/tern');

  await step(`${source} is installed, and npx finds it`, () => {
    writeFileSync(join(folder, 'package.json'), '{}');
    npm(folder, 'install', '--no-audit', '--no-fund', source);
    execFileSync('npx', ['--offline', '--no', '--', 'tern', 'serve', '--help'], { cwd: folder });
  });

  const checks = [
    step('it runs the demo', () => checkDemo(command)),
    step('it runs the live feed', () => checkLiveFeed(command)),
  ];

  // Nothing may still be starting when a failure stops the rest.
  await Promise.allSettled(checks);
  await Promise.all(checks);
});
