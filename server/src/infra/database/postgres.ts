import pg from 'pg';
import { errorMessage } from '../errors';
import type { Log } from '../log';
import { NOTIFY_CHANNEL, createPool, type Engine, type Listener } from './engine';

const CONNECT_TIMEOUT_MS = 10_000;
const RELISTEN_DELAY_MS = 1000;
/** 'tern' in ASCII. Advisory locks belong to one database. */
const SET_UP_LOCK = 0x7465726e;

async function connect(config: pg.ClientConfig): Promise<pg.Client> {
  const client = new pg.Client(config);

  // An error also rejects the query in hand and ends the client, and those are what we act on.
  client.on('error', () => undefined);
  await client.connect();
  return client;
}

/** Listens on a connection of its own, and makes another whenever that one is lost. */
async function keepListening(
  config: pg.ClientConfig,
  listener: Listener,
  log: Log,
): Promise<() => Promise<void>> {
  let client: pg.Client | undefined;
  let retry: NodeJS.Timeout | undefined;
  let stopped = false;

  async function listen(): Promise<void> {
    client = await connect(config);
    if (stopped) return client.end();

    client.on('notification', ({ payload = '' }) => listener.onMessage(payload));
    await client.query(`listen ${NOTIFY_CHANNEL}`);
    client.once('end', () => {
      if (!stopped) log.warn('Lost the connection to PostgreSQL; reconnecting');
      listenLater();
    });
  }

  function listenLater(): void {
    if (stopped) return;
    retry = setTimeout(() => {
      listen().then(() => listener.onResume(), listenLater);
    }, RELISTEN_DELAY_MS);
  }

  await listen();
  return async () => {
    stopped = true;
    clearTimeout(retry);
    await client?.end();
  };
}

export async function openPostgres(url: string, connections: number, log: Log): Promise<Engine> {
  const config: pg.ClientConfig = {
    connectionString: url,
    application_name: 'tern',
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: 30_000,
  };

  const probe = await connect(config).catch((cause: unknown) => {
    throw new Error(`TERN_DATABASE_URL cannot be opened: ${errorMessage(cause)}`, { cause });
  });
  const { rows } = await probe
    .query<{ server_encoding: string }>('show server_encoding')
    .finally(() => probe.end());
  const encoding = rows[0]?.server_encoding;

  // A machine with no locale makes such databases by default.
  if (encoding !== 'UTF8') {
    log.warn(
      `The database's encoding is ${encoding}, so accents and symbols may be refused or not found. Move to a UTF8 one: see docs/backup.md.`,
    );
  }

  const pool = createPool({ ...config, max: connections }, (error) =>
    log.debug({ err: error }, 'An idle connection to PostgreSQL was lost'),
  );
  let stopListening: (() => Promise<void>) | undefined;

  return {
    name: 'postgres',
    pool,
    failure: new Promise(() => undefined),

    async listen(listener) {
      stopListening = await keepListening(config, listener, log);
    },

    async exclusively(work) {
      const holder = await connect(config);

      try {
        await holder.query('select pg_advisory_lock($1)', [SET_UP_LOCK]);
        return await work();
      } finally {
        await holder.end();
      }
    },

    async close() {
      await stopListening?.();
      await pool.end();
    },
  };
}
