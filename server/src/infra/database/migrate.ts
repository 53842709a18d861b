import { Migrator, sql, type Migration } from 'kysely';
import { errorMessage } from '../errors';
import { MIGRATIONS } from './migrations';
import type { Db } from './tables';

export const NEWER_DATABASE =
  'The database was made by a newer version of Tern. Upgrade Tern to open it.';

export async function migrate(db: Db): Promise<void> {
  const migrations = Object.entries(MIGRATIONS).map(([name, script]): [string, Migration] => [
    name,
    { up: async (trx) => void (await sql.raw(script).execute(trx)) },
  ]);
  const migrator = new Migrator({
    db,
    provider: { getMigrations: () => Promise.resolve(Object.fromEntries(migrations)) },
  });

  const { error } = await migrator.migrateToLatest();
  if (!error) return;

  const cause = errorMessage(error);
  throw new Error(
    /previously executed migration .* is missing/.test(cause)
      ? NEWER_DATABASE
      : `The database could not be migrated: ${cause}`,
    { cause: error },
  );
}
