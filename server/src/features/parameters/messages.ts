import type { ParameterMessage } from '@tern/shared/contract';
import { toIsoTime } from '@tern/shared/domain';
import { sql } from 'kysely';
import type { Db } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import type { Services } from '../../infra/services';

type Writer = Pick<Services, 'db' | 'notify'>;

function toMessage(
  row: Omit<ParameterMessage, 'created_at'> & { created_at: Date },
): ParameterMessage {
  return { ...row, created_at: toIsoTime(row.created_at.getTime() / 1000) };
}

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

  return rows.map(toMessage);
}

/** The caller checks permission. */
export async function addParameterMessage(
  { db, notify }: Writer,
  parameterId: number,
  message: string,
): Promise<ParameterMessage> {
  const row = await db
    .insertInto('parameter_messages')
    .values({ parameter_id: parameterId, message })
    .returningAll()
    .executeTakeFirstOrThrow();

  await notify.publish(db, 'platforms', null);
  return toMessage(row);
}

export async function removeParameterMessage(
  { db, notify }: Writer,
  parameterId: number,
  id: number,
): Promise<void> {
  const removed = await db
    .deleteFrom('parameter_messages')
    .where('parameter_id', '=', parameterId)
    .where('parameter_message_id', '=', id)
    .returning('parameter_message_id')
    .executeTakeFirst();
  if (!removed) throw new HttpProblem(404, `This parameter has no message with the id ${id}.`);

  await notify.publish(db, 'platforms', null);
}
