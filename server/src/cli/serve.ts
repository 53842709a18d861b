import { setTimeout as sleep } from 'node:timers/promises';
import { Option, type Command } from 'commander';
import { buildApp } from '../app';
import { seedDemoAccounts } from '../features/demo';
import { requireOwnDatabase } from '../infra/folder/own-database';
import { publishAddress } from '../infra/folder/server-address';
import { NO_MAIL_SERVICE } from '../infra/messages';
import { openServices } from '../infra/services';
import { FEED_NAMES, readSettings, type Settings } from '../infra/settings';
import { isPublicSite } from '../infra/settings/exposure';
import { describeUnknownSettings } from '../infra/settings/unknown';
import { adviseFirstAdmin } from './first-admin';
import { listen } from './listen';
import { stopRequested } from './stop';

const MODES = {
  demo: 'simulated data; contacts no other host (default)',
  live: 'poll the public feeds',
  empty: 'hold only what providers send',
};
type Mode = keyof typeof MODES;

type ServeOptions = Partial<
  Record<Mode, true> & Record<'feeds' | 'port' | 'host' | 'data' | 'brand', string>
>;

const MODE_NAMES = Object.keys(MODES) as Mode[];

function settingsFrom(options: ServeOptions): Settings {
  const mode = MODE_NAMES.find((name) => options[name]);

  return readSettings(process.env, {
    mode: { flag: `--${mode}`, value: mode },
    feeds: { flag: '--feeds', value: options.feeds },
    port: { flag: '--port', value: options.port },
    host: { flag: '--host', value: options.host },
    dataDir: { flag: '--data', value: options.data },
    brand: { flag: '--brand', value: options.brand },
  });
}

async function serve(options: ServeOptions): Promise<void> {
  const settings = settingsFrom(options);
  const unknownSettings = describeUnknownSettings(process.env);

  // A demo has nothing to lose, and fills any database anew.
  if (settings.kind === 'real') await requireOwnDatabase(settings);
  const services = await openServices(settings);

  try {
    const app = await buildApp(services);
    const hasDemoAccounts = settings.kind === 'demo' && !settings.oidcIssuer;
    const demoAccounts = hasDemoAccounts ? await seedDemoAccounts(services) : [];
    const firstAdmin = await adviseFirstAdmin(services);
    const url = await listen(app, settings);
    const drainMs = settings.drainSeconds * 1000;
    const stop = stopRequested(drainMs);

    await publishAddress(settings.dataDir, url);
    services.log.info(`Keeping ${settings.kind} data in ${settings.dataDir}`);
    if (unknownSettings) services.log.warn(unknownSettings);
    if (isPublicSite(settings) && !settings.smtpUrl) {
      services.log.warn(`${NO_MAIL_SERVICE} Set TERN_SMTP_URL.`);
    }
    if (firstAdmin) services.log.warn(firstAdmin);
    for (const line of demoAccounts) console.log(line);
    console.log(`Tern is ready at ${url}`);
    services.jobs.start();

    const failure = await Promise.race([stop, services.failure]);
    if (failure) throw failure;

    services.log.info('Stopping');
    app.drain.hasBegun = true;
    await sleep(drainMs);
    await app.close();
  } finally {
    await services.close();
  }
}

export function addServeCommand(program: Command): void {
  const command = program.command('serve').description('run the site and its API').action(serve);

  for (const mode of MODE_NAMES) {
    const others = MODE_NAMES.filter((name) => name !== mode);
    command.addOption(new Option(`--${mode}`, MODES[mode]).conflicts(others));
  }

  command
    .option('--feeds <a,b>', `with --live, poll only these: ${FEED_NAMES.join(', ')}`)
    .option('--port <number>', 'port to listen on; 0 picks a free one (default: 8080)')
    .option('--host <address>', 'address to listen on (default: 127.0.0.1)')
    .option('--data <folder>', 'where data is kept (default: .tern/demo or .tern/real)')
    .option('--brand <name|folder>', 'a built-in brand, or a folder of your own (default: tern)')
    .addHelpText('after', '\nOther settings are TERN_* variables: see docs/settings.md.');
}
