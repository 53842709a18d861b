import { HOUR_SECONDS, MINUTE_SECONDS, TRIES_FOR_EACH_CODE } from '@tern/shared/domain';
import { sql } from 'kysely';
import type { Db } from '../../../infra/database';
import { HttpProblem } from '../../../infra/errors';
import { CODE_MINUTES, makeCode } from '../../../infra/one-time-code';
import { countAttempt, countWithin, type Limiter } from '../attempts';
import { digest } from '../digest';

/** At the minute's limit alone, a day of guessing would find a code one time in 70. */
const HOURLY_LIMIT_FACTOR = 3;

/** Six digits, in place of any earlier code under this key. */
export async function issueCode(db: Db, key: string): Promise<string> {
  const code = makeCode();
  const fresh = {
    code_hash: digest(key + code),
    tries: 0,
    expires_at: new Date(Date.now() + CODE_MINUTES * MINUTE_SECONDS * 1000),
  };

  await db
    .insertInto('sign_in_codes')
    .values({ key: digest(key), ...fresh })
    .onConflict((conflict) => conflict.column('key').doUpdateSet(fresh))
    .execute();
  return code;
}

/** Uses a code up. Every refusal reads the same, so that none tells whether a code was sent. */
export async function redeemCode(
  limiter: Limiter,
  account: string,
  key: string,
  code: string,
): Promise<void> {
  const { db, settings } = limiter;
  const hourly = settings.maxSignInAttempts * HOURLY_LIMIT_FACTOR;
  const isRight = sql<boolean>`code_hash = ${digest(key + code)}`;

  await countAttempt(limiter, `code ${account}`);
  await countWithin(db, `codes ${account}`, hourly, HOUR_SECONDS);

  const tried = await db
    .updateTable('sign_in_codes')
    .set({ tries: sql`case when ${isRight} then ${TRIES_FOR_EACH_CODE} else tries + 1 end` })
    .where('key', '=', digest(key))
    .where('tries', '<', TRIES_FOR_EACH_CODE)
    .where('expires_at', '>', new Date())
    .returning(isRight.as('is_right'))
    .executeTakeFirst();

  if (!tried?.is_right) {
    throw new HttpProblem(
      422,
      'That code is wrong or has expired. Check it, or ask for a new one.',
    );
  }
}
