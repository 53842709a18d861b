import { sql } from 'kysely';
import type { Db } from '../../../infra/database';
import { digest } from '../digest';

/** A signature has more than one spelling, so a token goes by the part that is signed. */
export function tokenKey(token: string): string {
  return token.slice(0, token.lastIndexOf('.'));
}

/** Refuses from now on one token, or every token of one subject that was issued until now. */
export async function endSignIns(db: Db, key: string): Promise<void> {
  await db
    .insertInto('ended_sign_ins')
    .values({ key: digest(key) })
    .onConflict((conflict) => conflict.column('key').doUpdateSet({ ended_at: sql`now()` }))
    .execute();
}

export async function hasEnded(
  db: Db,
  token: string,
  subject: string,
  issuedAt: Date,
): Promise<boolean> {
  const ended = await db
    .selectFrom('ended_sign_ins')
    .select('key')
    .where((eb) =>
      eb.or([
        eb('key', '=', digest(tokenKey(token))),
        eb('key', '=', digest(subject)).and('ended_at', '>=', issuedAt),
      ]),
    )
    .executeTakeFirst();

  return ended !== undefined;
}
