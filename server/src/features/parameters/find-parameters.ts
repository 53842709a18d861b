import type { Parameter } from '@tern/shared/contract';
import { sql } from 'kysely';
import type { Db } from '../../infra/database';
import { notFound, visibleTo, type Viewer } from '../access';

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

export async function getParameter(db: Db, viewer: Viewer, id: number): Promise<Parameter> {
  const [parameter] = await listParameters(db, viewer, { parameterIds: [id] });
  if (!parameter) throw notFound('parameter', id);

  return parameter;
}
