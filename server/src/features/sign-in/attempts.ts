import { MINUTE_SECONDS } from '@tern/shared/domain';
import { sql } from 'kysely';
import type { Db } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import type { Services } from '../../infra/services';
import { digest } from './digest';

export type Limiter = Pick<Services, 'db' | 'settings'>;

/** Counts one attempt, before it is judged, so that many at once cannot slip past the limit. */
export async function countWithin(
  db: Db,
  key: string,
  limit: number,
  windowSeconds: number,
): Promise<void> {
  const end = sql<Date>`now() + ${windowSeconds} * interval '1 second'`;
  const isOver = sql`sign_in_attempts.expires_at <= now()`;

  const { count, seconds } = await db
    .insertInto('sign_in_attempts')
    .values({ key: digest(key), count: 1, expires_at: end })
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet({
        count: sql`case when ${isOver} then 1 else sign_in_attempts.count + 1 end`,
        expires_at: sql`case when ${isOver} then ${end} else sign_in_attempts.expires_at end`,
      }),
    )
    .returning(['count', sql<number>`extract(epoch from expires_at - now())::float8`.as('seconds')])
    .executeTakeFirstOrThrow();
  if (count <= limit) return;

  const [span, wait] =
    windowSeconds > MINUTE_SECONDS
      ? ['an hour', `${Math.ceil(seconds / MINUTE_SECONDS)} min`]
      : ['a minute', `${Math.ceil(seconds)} s`];
  throw new HttpProblem(
    429,
    `Too many attempts: the limit is ${limit} ${span}. Try again in ${wait}.`,
  );
}

/** Throws a 429 past the limit for one minute. A transaction that rolls back would undo the count. */
export function countAttempt({ db, settings }: Limiter, key: string): Promise<void> {
  return countWithin(db, key, settings.maxSignInAttempts, MINUTE_SECONDS);
}

/** Takes back the count of an attempt that proved right. */
export async function forgiveAttempt(db: Db, key: string): Promise<void> {
  await db
    .updateTable('sign_in_attempts')
    .set({ count: sql`greatest(count - 1, 0)` })
    .where('key', '=', digest(key))
    .execute();
}
