import { AsyncLocalStorage } from 'node:async_hooks';
import {
  CompiledQuery,
  DefaultConnectionProvider,
  DefaultQueryExecutor,
  Kysely,
  PostgresDialect,
  type ConnectionProvider,
} from 'kysely';
import type { Pool } from 'pg';
import type { Db, Tables } from './tables';

interface Hold {
  pool: Pool;
  isOpen: boolean;
  onSuccess: (() => void)[];
}

const holds = new AsyncLocalStorage<Hold>();

/**
 * The embedded database has one connection, so asking for a second while holding it would hang.
 * It is refused on both engines, where it would also escape the transaction.
 */
function refuseNesting(pool: Pool, inner: ConnectionProvider): ConnectionProvider {
  return {
    async provideConnection(consumer) {
      const outer = holds.getStore();
      if (outer?.isOpen && outer.pool === pool) {
        throw new Error('The outer database handle was used inside a transaction.');
      }

      const hold: Hold = { pool, isOpen: true, onSuccess: [] };
      const result = await inner.provideConnection((connection) =>
        holds.run(hold, () => consumer(connection)).finally(() => (hold.isOpen = false)),
      );

      hold.onSuccess.forEach((callback) => callback());
      return result;
    },
  };
}

export async function createHandle(pool: Pool): Promise<Db> {
  const dialect = new PostgresDialect({
    pool,
    onCreateConnection: async (connection) => {
      await connection.executeQuery(CompiledQuery.raw("set time zone 'UTC'"));
    },
  });
  const driver = dialect.createDriver();
  const executor = new DefaultQueryExecutor(
    dialect.createQueryCompiler(),
    dialect.createAdapter(),
    refuseNesting(pool, new DefaultConnectionProvider(driver)),
  );

  await driver.init();
  return new Kysely<Tables>({ config: { dialect }, dialect, driver, executor });
}

/** Calls back once the surrounding transaction commits, or at once outside of one. */
export function afterCommit(callback: () => void): void {
  const hold = holds.getStore();

  if (hold?.isOpen) hold.onSuccess.push(callback);
  else callback();
}

/** Joins the caller's transaction, or makes one. */
export function inTransaction<T>(db: Db, work: (trx: Db) => Promise<T>): Promise<T> {
  return db.isTransaction ? work(db) : db.transaction().execute(work);
}
