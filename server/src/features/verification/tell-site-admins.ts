import { sql } from 'kysely';
import { inTransaction } from '../../infra/database';
import type { Services } from '../../infra/services';
import { postLetters, requestsLetter } from './letters';

/** One mail to each site admin about all the requests that are new, however many there are. */
export function tellSiteAdmins({ db, jobs }: Services): Promise<void> {
  return inTransaction(db, async (trx) => {
    const admins = await trx
      .selectFrom('users')
      .select('user_id')
      .where('role', '=', 'admin')
      .execute();
    if (admins.length === 0) return;

    const { rows } = await sql<{ name: string }>`
      with told as (
        insert into verification_notices (organization_id, requested_at)
        select organization_id, verification_requested_at
        from organizations left join verification_notices using (organization_id)
        where verified_at is null and verification_requested_at is not null
          and requested_at is distinct from verification_requested_at
        on conflict (organization_id) do update set requested_at = excluded.requested_at
        returning organization_id)
      select name from told join organizations using (organization_id) order by name`.execute(trx);
    if (rows.length === 0) return;

    await postLetters({ db: trx, jobs }, admins, requestsLetter(rows.map(({ name }) => name)));
  });
}
