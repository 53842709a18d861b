import { Migrator, sql, type Migration } from 'kysely';
import { errorCode, errorMessage } from '../errors';
import { MIGRATIONS } from './migrations';
import type { Db } from './tables';

/** PostgreSQL's `insufficient_privilege`. */
const NO_PRIVILEGE = '42501';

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
  if (/previously executed migration .* is missing/.test(cause)) {
    throw new Error(NEWER_DATABASE, { cause: error });
  }

  const advice = errorCode(error) === NO_PRIVILEGE ? ". Make Tern's user its owner." : '';
  throw new Error(`The database could not be migrated: ${cause}${advice}`, { cause: error });
}
