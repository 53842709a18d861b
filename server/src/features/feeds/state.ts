import type { FeedStatus } from '@tern/shared/contract';
import { toIsoTime } from '@tern/shared/domain';
import { sql, type Updateable } from 'kysely';
import type { Db, Tables } from '../../infra/database';
import { printable } from '../../infra/printable';
import type { Services } from '../../infra/services';
import type { Cursors, FeedReport } from './feed';

declare module '../../infra/database/tables' {
  interface Tables {
    feeds: {
      name: string;
      last_success: Date | null;
      last_error: string | null;
      last_error_at: Date | null;
      pending: number;
      lease_holder: string | null;
      lease_until: Date | null;
    };
    feed_cursors: { feed: string; key: string; state: unknown };
  }
}

declare module '../../infra/notify' {
  interface Topics {
    /** A site admin has changed what this feed has to do. */
    feeds: { name: string };
  }
}

const PROGRESS_EVERY_MS = 5000;
const LONGEST_ERROR = 500;

/** Until a feed has looked at its cursors, that look is its one piece of pending work. */
export async function registerFeed({ db, engine }: Services, name: string): Promise<void> {
  // The embedded database has a single user, so a lease found in it is a dead process's.
  const isIdle = sql<boolean>`${engine === 'embedded'} or coalesce(feeds.lease_until < now(), true)`;

  await db
    .insertInto('feeds')
    .values({ name, pending: 1 })
    .onConflict((conflict) =>
      conflict
        .column('name')
        .doUpdateSet({ pending: sql`greatest(feeds.pending, 1)`, lease_until: null })
        .where(isIdle),
    )
    .execute();
}

/** For a service that is asked only on demand, and so has no work waiting. */
export async function registerOnDemand(db: Db, name: string): Promise<void> {
  await db
    .insertInto('feeds')
    .values({ name, pending: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Wakes a feed, in whichever replica runs it. New work counts at once, before the feed has seen it. */
export async function announceWork(
  { db, notify }: Pick<Services, 'db' | 'notify'>,
  name: string,
  added: number,
): Promise<void> {
  await db
    .updateTable('feeds')
    .set((eb) => ({ pending: eb('pending', '+', added) }))
    .where('name', '=', name)
    .execute();
  await notify.publish(db, 'feeds', { name });
}

export function isoOrNull(date: Date | null): string | null {
  return date && toIsoTime(Math.floor(date.getTime() / 1000));
}

export function storableError(message: string): string {
  return printable(message).slice(0, LONGEST_ERROR);
}

export async function listFeeds(db: Db, names: string[]): Promise<FeedStatus[]> {
  const rows = await db
    .selectFrom('feeds')
    .select(['name', 'last_success', 'last_error', 'last_error_at', 'pending'])
    .where('name', '=', sql<string>`any(${names})`)
    .orderBy('name')
    .execute();

  return rows.map((row) => ({
    ...row,
    last_success: isoOrNull(row.last_success),
    last_error_at: isoOrNull(row.last_error_at),
  }));
}

export function createCursors(db: Db, feed: string): Cursors {
  return {
    async load<T>(prefix: string) {
      const rows = await db
        .selectFrom('feed_cursors')
        .select(['key', 'state'])
        .where('feed', '=', feed)
        .where(sql<boolean>`starts_with(key, ${prefix})`)
        .execute();

      return new Map(rows.map(({ key, state }) => [key.slice(prefix.length), state as T]));
    },

    async save(key, state) {
      await db
        .insertInto('feed_cursors')
        .values({ feed, key, state: JSON.stringify(state) })
        .onConflict((conflict) =>
          conflict.columns(['feed', 'key']).doUpdateSet({ state: sql`excluded.state` }),
        )
        .execute();
    },

    async remove(key) {
      await db.deleteFrom('feed_cursors').where('feed', '=', feed).where('key', '=', key).execute();
    },
  };
}

/** An error stays on show after later successes. Their two times tell which is the newer. */
export function createReport({ db, log }: Services, name: string): FeedReport {
  let reported: number | undefined;
  let loggedAtMs = 0;

  async function update(changes: Updateable<Tables['feeds']>): Promise<void> {
    await db.updateTable('feeds').set(changes).where('name', '=', name).execute();
  }

  return {
    success: () => update({ last_success: new Date() }),

    async error(message) {
      log.warn(`Feed ${name}: ${message}`);

      await update({ last_error: storableError(message), last_error_at: new Date() });
    },

    async pending(count) {
      await db
        .updateTable('feeds')
        .set({ pending: count })
        .where('name', '=', name)
        .where('pending', '<>', count)
        .execute();
      if (count === reported) return;

      const wasBusy = reported !== undefined;

      reported = count;

      if (count === 0) log[wasBusy ? 'info' : 'debug'](`Feed ${name} is up to date`);
      else if (Date.now() - loggedAtMs >= PROGRESS_EVERY_MS) {
        log.info(`Feed ${name} is filling in history, newest first: ${count} to go`);
        loggedAtMs = Date.now();
      }
    },
  };
}
