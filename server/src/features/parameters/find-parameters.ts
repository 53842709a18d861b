import type { Parameter, ParameterMessage } from '@tern/shared/contract';
import { toIsoTime } from '@tern/shared/domain';
import { sql } from 'kysely';
import type { Db } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import { visibleTo, type Viewer } from '../access';

export interface ParameterFilter {
  platformIds?: number[];
  parameterIds?: number[];
}

export const PARAMETER_COLUMNS = {
  owner: 'platforms.organization_id',
  hidden: 'parameters.hide_in_ui',
};

/** The parameters that the viewer may see, oldest first. */
export async function listParameters(
  db: Db,
  viewer: Viewer,
  { platformIds, parameterIds }: ParameterFilter = {},
): Promise<Parameter[]> {
  let query = db
    .selectFrom('parameters')
    .innerJoin('platforms', 'platforms.platform_id', 'parameters.platform_id')
    .selectAll('parameters')
    .select('standard_name as parameter_name')
    .where(visibleTo(viewer, PARAMETER_COLUMNS))
    .orderBy('parameter_id');

  if (platformIds) query = query.where(sql<boolean>`platforms.platform_id = any(${platformIds})`);
  if (parameterIds) query = query.where(sql<boolean>`parameter_id = any(${parameterIds})`);

  return query.execute();
}

/** Newest first. Throws a 404 if there is no such parameter that the viewer may see. */
export async function listParameterMessages(
  db: Db,
  viewer: Viewer,
  parameterId: number,
): Promise<ParameterMessage[]> {
  const [parameter] = await listParameters(db, viewer, { parameterIds: [parameterId] });
  if (!parameter) throw new HttpProblem(404, `There is no parameter with the id ${parameterId}.`);

  const rows = await db
    .selectFrom('parameter_messages')
    .selectAll()
    .where('parameter_id', '=', parameterId)
    .orderBy('parameter_message_id', 'desc')
    .execute();

  return rows.map((row) => ({ ...row, created_at: toIsoTime(row.created_at.getTime() / 1000) }));
}
