import type { FeedStatus } from '@tern/shared/contract';
import { toIsoTime } from '@tern/shared/domain';
import { sql, type Updateable } from 'kysely';
import type { Db, Tables } from '../../infra/database';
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

export async function listFeeds(db: Db, names: string[]): Promise<FeedStatus[]> {
  const iso = (date: Date | null): string | null =>
    date && toIsoTime(Math.floor(date.getTime() / 1000));

  const rows = await db
    .selectFrom('feeds')
    .select(['name', 'last_success', 'last_error', 'last_error_at', 'pending'])
    .where('name', '=', sql<string>`any(${names})`)
    .orderBy('name')
    .execute();

  return rows.map((row) => ({
    ...row,
    last_success: iso(row.last_success),
    last_error_at: iso(row.last_error_at),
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

      const last_error = message.replace(/\p{Cc}/gu, ' ').slice(0, LONGEST_ERROR);
      await update({ last_error, last_error_at: new Date() });
    },

    async pending(count) {
      if (count === reported) return;

      await update({ pending: count });
      reported = count;

      if (count === 0) log.info(`Feed ${name} is up to date`);
      else if (Date.now() - loggedAtMs >= PROGRESS_EVERY_MS) {
        log.info(`Feed ${name} is filling in history, newest first: ${count} to go`);
        loggedAtMs = Date.now();
      }
    },
  };
}
