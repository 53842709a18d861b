import type { ParameterMessage } from '@tern/shared/contract';
import { toIsoTime } from '@tern/shared/domain';
import { sql } from 'kysely';
import type { Db } from '../../infra/database';
import type { Services } from '../../infra/services';

/** Newest first. The caller has checked that the viewer may see these parameters. */
export async function listParameterMessages(
  db: Db,
  parameters: readonly { parameter_id: number }[],
): Promise<ParameterMessage[]> {
  const ids = parameters.map(({ parameter_id }) => parameter_id);
  const rows = await db
    .selectFrom('parameter_messages')
    .selectAll()
    .where(sql<boolean>`parameter_id = any(${ids})`)
    .orderBy('parameter_message_id', 'desc')
    .execute();

  return rows.map((row) => ({ ...row, created_at: toIsoTime(row.created_at.getTime() / 1000) }));
}

/** The caller checks permission. */
export async function addParameterMessage(
  { db, notify }: Pick<Services, 'db' | 'notify'>,
  parameterId: number,
  message: string,
): Promise<void> {
  await db
    .insertInto('parameter_messages')
    .values({ parameter_id: parameterId, message })
    .execute();
  await notify.publish(db, 'platforms', null);
}
