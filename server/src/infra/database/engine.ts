import pg from 'pg';

export const NOTIFY_CHANNEL = 'tern';

export interface Listener {
  onMessage(payload: string): void;
  /** The connection was lost and is back, so messages may have been missed. */
  onResume(): void;
}

/** What differs between the embedded database and a PostgreSQL server. */
export interface Engine {
  name: 'embedded' | 'postgres';
  pool: pg.Pool;
  /** Resolves if the engine stops for good by itself. */
  failure: Promise<Error>;
  listen(listener: Listener): Promise<void>;
  /** Runs `work` while no other replica runs its own. */
  exclusively<T>(work: () => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

const types = new pg.TypeOverrides();
// pg would read a date as local midnight, which is another day in UTC east of Greenwich.
types.setTypeParser(pg.types.builtins.DATE, (text) => text);
// Counts and epoch times are far below 2^53.
types.setTypeParser(pg.types.builtins.INT8, Number);

export function createPool(config: pg.PoolConfig, onError: (error: Error) => void): pg.Pool {
  const pool = new pg.Pool({ ...config, types });

  pool.on('error', onError);
  // The pool listens only to idle clients. A busy one's error reaches its query, but is also
  // emitted, and would end the process if nothing listened.
  pool.on('connect', (client) => client.on('error', () => undefined));
  return pool;
}
