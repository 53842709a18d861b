import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Db } from '../../infra/database';

const LEASE_SECONDS = 30;
const RENEW_EVERY_MS = 10_000;

/** Takes or renews the lease. The database's clock decides, so replicas' clocks may differ. */
async function claim(db: Db, name: string, holder: string): Promise<boolean> {
  const claimed = await db
    .updateTable('feeds')
    .set({
      lease_holder: holder,
      lease_until: sql`now() + make_interval(secs => ${LEASE_SECONDS})`,
    })
    .where('name', '=', name)
    .where(sql<boolean>`(lease_until is null or lease_until < now() or lease_holder = ${holder})`)
    .returning('name')
    .executeTakeFirst();

  return claimed !== undefined;
}

/**
 * Runs `work` unless another replica holds the feed. Its signal aborts with `stop`, or when the
 * lease cannot be renewed.
 */
export async function withLease(
  db: Db,
  name: string,
  stop: AbortSignal,
  work: (signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const holder = randomUUID();
  if (!(await claim(db, name, holder))) return;

  const held = new AbortController();
  const letGo = (): void => held.abort();
  const renewal = setInterval(() => {
    claim(db, name, holder).then((isHeld) => isHeld || letGo(), letGo);
  }, RENEW_EVERY_MS);

  stop.addEventListener('abort', letGo);

  try {
    if (!stop.aborted) await work(held.signal);
  } finally {
    clearInterval(renewal);
    stop.removeEventListener('abort', letGo);

    await db
      .updateTable('feeds')
      .set({ lease_holder: null, lease_until: null })
      .where('name', '=', name)
      .where('lease_holder', '=', holder)
      .execute();
  }
}
