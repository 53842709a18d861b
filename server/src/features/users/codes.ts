import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';
import type { ContactKind } from '@tern/shared/contract';
import { DAY_SECONDS, TRIES_FOR_EACH_CODE, formatDuration } from '@tern/shared/domain';
import { sql, type Generated } from 'kysely';
import { inTransaction, type Db } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import { CODE_MINUTES, makeCode } from '../../infra/one-time-code';
import { lockUser } from './record';

declare module '../../infra/database/tables' {
  interface Tables {
    verification_codes: {
      code_id: Generated<number>;
      user_id: number;
      kind: ContactKind;
      address: string;
      /** Null once it is used. */
      code_hash: string | null;
      tries: Generated<number>;
      sent_at: Generated<Date>;
    };
  }
}

const A_DAY_AGO = sql<Date>`now() - interval '24 hours'`;

export interface Recipient {
  userId: number;
  kind: ContactKind;
  address: string;
}

/** There are only a million codes, so the hash is a slow one: a stolen row expires first. */
async function hash(code: string, salt = randomBytes(16).toString('hex')): Promise<string> {
  const key = (await promisify(scrypt)(code, salt, 32)) as Buffer;

  return `${salt}:${key.toString('hex')}`;
}

async function matches(code: string, stored: string): Promise<boolean> {
  return timingSafeEqual(Buffer.from(await hash(code, stored.split(':')[0])), Buffer.from(stored));
}

async function checkDailyLimit(db: Db, { userId, kind }: Recipient, perDay: number): Promise<void> {
  const oldest = await db
    .selectFrom('verification_codes')
    .select('sent_at')
    .where('user_id', '=', userId)
    .where('kind', '=', kind)
    .where('sent_at', '>', A_DAY_AGO)
    .orderBy('code_id', 'desc')
    .offset(perDay - 1)
    .executeTakeFirst();
  if (!oldest) return;

  const waitSeconds = DAY_SECONDS - (Date.now() - oldest.sent_at.getTime()) / 1000;
  throw new HttpProblem(
    429,
    `You have reached the limit of ${perDay} ${kind === 'phone' ? 'text' : 'email'} codes a day. Try again in ${formatDuration(Math.max(60, waitSeconds))}.`,
  );
}

/** A new code replaces the last one. If `send` fails, the last one stays and nothing is counted. */
export async function issueCode<Sent>(
  db: Db,
  recipient: Recipient,
  perDay: number,
  send: (code: string) => Promise<Sent>,
): Promise<Sent> {
  const { userId, kind, address } = recipient;
  const code = makeCode();
  const row = { user_id: userId, kind, address, code_hash: await hash(code) };

  const { code_id } = await inTransaction(db, async (trx) => {
    await lockUser(trx, userId);
    await checkDailyLimit(trx, recipient, perDay);
    return trx
      .insertInto('verification_codes')
      .values(row)
      .returning('code_id')
      .executeTakeFirstOrThrow();
  });

  try {
    return await send(code);
  } catch (error) {
    await db.deleteFrom('verification_codes').where('code_id', '=', code_id).execute();
    throw error;
  }
}

/** Throws unless this is the newest code, and went to this address. A right one is used up. */
export async function redeemCode(db: Db, recipient: Recipient, code: string): Promise<void> {
  const newest = db
    .selectFrom('verification_codes')
    .select(({ fn }) => fn.max('code_id').as('code_id'))
    .where('user_id', '=', recipient.userId)
    .where('kind', '=', recipient.kind);

  // The try is counted before it is checked, so that guesses sent together all count.
  const row = await db
    .updateTable('verification_codes')
    .set({ tries: sql`tries + 1` })
    .where('code_id', '=', newest)
    .where('address', '=', recipient.address)
    .where('sent_at', '>', sql<Date>`now() - make_interval(mins => ${CODE_MINUTES})`)
    .returning(['code_id', 'code_hash', 'tries'])
    .executeTakeFirst();

  if (!row?.code_hash) throw new HttpProblem(422, 'This code has expired. Ask for a new one.');
  if (row.tries > TRIES_FOR_EACH_CODE) {
    throw new HttpProblem(429, `A code allows ${TRIES_FOR_EACH_CODE} tries. Ask for a new one.`);
  }
  if (!(await matches(code, row.code_hash))) {
    throw new HttpProblem(422, 'This code is not right. Use the one in the newest message.');
  }

  await db
    .updateTable('verification_codes')
    .set({ code_hash: null })
    .where('code_id', '=', row.code_id)
    .execute();
}

export async function removeOldCodes(db: Db): Promise<void> {
  await db.deleteFrom('verification_codes').where('sent_at', '<=', A_DAY_AGO).execute();
}
