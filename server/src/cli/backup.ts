import type { Command } from 'commander';
import { recordBackup } from '../features/backups';
import { streamBackup } from '../infra/backup/write';
import { isLocked } from '../infra/folder/lock';
import { requireOwnDatabase } from '../infra/folder/own-database';
import { roughBytes } from '../infra/format-bytes';
import type { Settings } from '../infra/settings';
import { lacksItsFiles } from '../infra/site';
import { choosePath, describeBackup, isFolder, removeOlder, saveBackup } from './backup-file';
import { DATA_OPTION, download, runningServer, settingsFor } from './operator';
import { withStorage } from './with-storage';

type Options = Partial<Record<'data' | 'keep', string>>;
type Saved = ReturnType<typeof saveBackup>;

async function fromServer({ dataDir }: Settings, path: string): Saved {
  const call = await runningServer(dataDir);
  const saved = await saveBackup(await download(dataDir, 'POST', 'v1/backup'), path);

  await call('PUT', 'v1/backup/last', { bytes: saved.bytes });
  return saved;
}

async function fromStorage(settings: Settings, path: string): Saved {
  await requireOwnDatabase(settings);

  return withStorage(settings, async (storage) => {
    if (await lacksItsFiles(storage)) {
      throw new Error(
        "The site's files are elsewhere. Give the TERN_S3_* settings and the --data of its server.",
      );
    }

    const saved = await saveBackup(streamBackup(storage), path);

    await recordBackup(storage.db, saved.bytes);
    return saved;
  });
}

async function backUp(target: string, { data, keep }: Options): Promise<void> {
  if (keep !== undefined && !/^[1-9]\d*$/.test(keep)) {
    throw new Error('--keep must be a whole number above 0.');
  }
  if (keep && !(await isFolder(target)))
    throw new Error(`--keep needs a folder, and there is no folder ${target}.`);

  const settings = await settingsFor(data);
  const path = await choosePath(target, settings.kind);
  const take = (await isLocked(settings.dataDir)) ? fromServer : fromStorage;
  const { contents, bytes } = await take(settings, path);

  console.log(`Wrote ${path} (${roughBytes(bytes)}): ${describeBackup(contents)}.`);
  if (!keep) return;

  for (const name of await removeOlder(target, settings.kind, Number(keep))) {
    console.log(`Removed ${name}.`);
  }
}

export function addBackupCommand(program: Command): void {
  program
    .command('backup')
    .description('save the database and the files in one archive, while the site serves or not')
    .argument('<target>', 'a new file, or a folder in which to write tern-TIME.tar.gz')
    .option('--keep <number>', "afterwards, remove all but this many of the folder's backups")
    .option(...DATA_OPTION)
    .action(backUp);
}
