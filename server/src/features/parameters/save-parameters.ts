import type { Parameter } from '@tern/shared/contract';
import { sql } from 'kysely';
import { inTransaction, type Db } from '../../infra/database';
import type { Services } from '../../infra/services';
import { PARAMETER_CONFIGURATIONS } from './catalogue';

type Writer = Pick<Services, 'db' | 'notify'>;

/** What tells a platform's parameters apart. */
export type Sensor = Pick<Parameter, 'name_vocabulary' | 'standard_name' | 'depth' | 'profiling'>;

export type NewSensor = Sensor & { hide_in_ui?: boolean };

const META_READINGS = PARAMETER_CONFIGURATIONS.filter((entry) => entry.parent_standard_name);

/** A meta reading and its parent can arrive in either order. It is hidden if its parent is. */
async function linkParents(trx: Db, platformId: number): Promise<void> {
  await sql`
    update parameters as child
    set parent_parameter_id = parent.parameter_id, hide_in_ui = child.hide_in_ui or parent.hide_in_ui
    from parameters as parent, unnest(
      ${META_READINGS.map((entry) => entry.standard_name)}::text[],
      ${META_READINGS.map((entry) => entry.parent_standard_name)}::text[]
    ) as pairs (child_name, parent_name)
    where child.platform_id = ${platformId} and child.parent_parameter_id is null
      and child.standard_name = child_name
      and parent.platform_id = child.platform_id and parent.standard_name = parent_name
      and (parent.depth, parent.profiling) is not distinct from (child.depth, child.profiling)
  `.execute(trx);
}

export function registerParameters(
  { db, notify }: Writer,
  platformId: number,
  sensors: readonly NewSensor[],
): Promise<void> {
  return inTransaction(db, async (trx) => {
    await trx
      .insertInto('parameters')
      .values(sensors.map((sensor) => ({ ...sensor, platform_id: platformId })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await linkParents(trx, platformId);
    await notify.publish(trx, 'platforms', null);
  });
}

/** Its meta readings go with it. The caller checks permission. */
export function setParameterHidden(
  { db, notify }: Writer,
  parameterId: number,
  hidden: boolean,
): Promise<void> {
  return inTransaction(db, async (trx) => {
    await trx
      .updateTable('parameters')
      .set({ hide_in_ui: hidden })
      .where(sql<boolean>`${parameterId} in (parameter_id, parent_parameter_id)`)
      .execute();
    await notify.publish(trx, 'platforms', null);
  });
}
