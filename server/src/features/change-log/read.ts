import type { ChangeFilter, LoggedChanges } from '@tern/shared/contract';
import { ADMIN_PAGE_SIZE } from '@tern/shared/domain';
import { sql } from 'kysely';
import { containsWords, type Db } from '../../infra/database';
import { accountLabel } from '../sign-in';

const ACTOR = sql<string>`case
  when by_operator then 'The operator'
  when actor.user_id is null then 'A deleted user'
  else ${accountLabel('actor')} end`;

const PERSON = sql<string | null>`case
  when person.user_id is not null then ${accountLabel('person')} end`;

const SEARCHED = sql`concat_ws(' ', ${ACTOR}, actor.email, actor.preferred_username, sentence,
  ${PERSON}, person.email, person.preferred_username, array_to_string(details, ' '))`;

/** A call that has only just begun is most likely still running. */
const IS_SHOWN = sql<boolean>`(is_confirmed or made_at < now() - interval '1 minute')`;

const UNCONFIRMED = 'not confirmed: the call is still running, or the server stopped during it';

export async function listChanges(
  db: Db,
  { q, kind, start }: ChangeFilter,
): Promise<Omit<LoggedChanges, 'retention_days'>> {
  const all = db
    .selectFrom('change_log')
    .leftJoin('users as actor', 'actor.user_id', 'change_log.user_id')
    .leftJoin('users as person', 'person.user_id', 'change_log.subject_user_id')
    .where(IS_SHOWN)
    .where(containsWords(SEARCHED, q));
  const matching = kind ? all.where('kind', '=', kind) : all;

  const { total } = await matching
    .select(sql<number>`count(*)`.as('total'))
    .executeTakeFirstOrThrow();
  const rows = await matching
    .select(['change_id', 'made_at', 'kind', 'parts', 'details', 'is_confirmed'])
    .select([ACTOR.as('actor'), PERSON.as('person')])
    .orderBy('change_id', 'desc')
    .limit(ADMIN_PAGE_SIZE)
    .offset(start)
    .execute();

  const results = rows.map(({ person, is_confirmed, ...change }) => {
    const parts = change.parts.map(({ is_person, ...part }) =>
      is_person ? { ...part, text: person ?? 'a deleted user' } : part,
    );
    const sentence = parts.map(({ text }) => text).join('');
    const details = is_confirmed ? change.details : [UNCONFIRMED, ...change.details];

    return { ...change, made_at: change.made_at.toISOString(), parts, sentence, details };
  });

  return { start, total, results };
}
