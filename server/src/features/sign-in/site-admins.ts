import { sql } from 'kysely';
import type { Db } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';

/**
 * Refuses to let the last site admin go. Call it first in the transaction that demotes or deletes
 * the user: its lock keeps two who go at once from both counting on the other.
 */
export async function keepOneSiteAdmin(trx: Db, userId: number): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('site admins'))`.execute(trx);

  const admins = await trx
    .selectFrom('users')
    .select('user_id')
    .where('role', '=', 'admin')
    .limit(2)
    .execute();

  if (admins.length === 1 && admins[0]?.user_id === userId) {
    throw new HttpProblem(
      409,
      'This is the last site admin. The site always keeps one, so make someone else a site admin first.',
    );
  }
}
