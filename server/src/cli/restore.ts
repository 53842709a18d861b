import type { Command } from 'commander';
import { restoreBackup } from '../infra/backup/restore';
import { verifyBackup } from '../infra/backup/verify';
import { readKind } from '../infra/folder/data-folder';
import { readSettings } from '../infra/settings';
import { prepareSite } from '../infra/site';
import { describeBackup } from './backup-file';
import { requireFiles } from './files';
import { withProgress } from './progress';
import { withStorage } from './with-storage';

interface Options {
  data?: string;
  check?: true;
}

const STARTS = {
  demo: { mode: 'demo', flags: '--demo' },
  real: { mode: 'empty', flags: '--live or --empty' },
};

async function restore(path: string, { data, check }: Options): Promise<void> {
  await requireFiles([path]);

  const contents = await withProgress(() => 'Checking the backup', verifyBackup(path));
  if (check) return console.log(`${path} is intact: ${describeBackup(contents)}.`);

  const { manifest } = contents;
  const { mode, flags } = STARTS[manifest.kind];
  const settings = readSettings(
    { TERN_LOG_LEVEL: 'warn', ...process.env, TERN_MODE: mode },
    { dataDir: { flag: '--data', value: data } },
  );
  const { dataDir } = settings;

  if (await readKind(dataDir)) {
    throw new Error(
      `${dataDir} already holds a site, and a restore overwrites nothing. Choose a new folder with --data.`,
    );
  }

  await withStorage(settings, async (storage) => {
    let doneBytes = 0;

    await withProgress(
      () => `${Math.floor((100 * doneBytes) / contents.bytes)}% restored`,
      restoreBackup(storage, { path, manifest, onEntry: (bytes) => (doneBytes += bytes) }),
    );
    await prepareSite(storage);
  });

  console.log(`Restored ${describeBackup(contents)}.`);
  console.log(`Start it with tern serve --data ${dataDir} and ${flags}.`);
}

export function addRestoreCommand(program: Command): void {
  program
    .command('restore')
    .description('make a new site from a backup, on the database and bucket that the settings name')
    .argument('<file>', 'what tern backup wrote')
    .option('--check', 'only check that the backup is intact, and say what it holds')
    .option('--data <folder>', 'a new data folder (default: .tern/demo or .tern/real)')
    .action(restore);
}
