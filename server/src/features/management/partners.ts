import type { PartnerFields } from '@tern/shared/contract';
import { MAX_PARTNERS } from '@tern/shared/domain';
import type { Selectable } from 'kysely';
import { inTransaction, type Db, type Tables } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import type { Services } from '../../infra/services';
import { dropUnusedLogo } from '../partners';

export type Partner = Selectable<Tables['platform_partners']>;

export async function getPartner(
  db: Db,
  { id, partnerId }: { id: number; partnerId: number },
): Promise<Partner> {
  const partner = await db
    .selectFrom('platform_partners')
    .innerJoin('platforms', 'platforms.platform_id', 'platform_partners.platform_id')
    .selectAll('platform_partners')
    .where('obs_dataset_id', '=', id)
    .where('partner_id', '=', partnerId)
    .executeTakeFirst();
  if (!partner)
    throw new HttpProblem(404, `This platform has no partner with the id ${partnerId}.`);

  return partner;
}

export function addPartner(
  { db, notify }: Services,
  platform_id: number,
  fields: PartnerFields,
): Promise<{ partner_id: number }> {
  return inTransaction(db, async (trx) => {
    // Calls at the same moment are counted in turn.
    await trx
      .selectFrom('platforms')
      .select('platform_id')
      .where('platform_id', '=', platform_id)
      .forNoKeyUpdate()
      .execute();

    const held = await trx
      .selectFrom('platform_partners')
      .select('partner_id')
      .where('platform_id', '=', platform_id)
      .execute();
    if (held.length >= MAX_PARTNERS) {
      throw new HttpProblem(422, `A platform can have at most ${MAX_PARTNERS} partners.`);
    }

    await notify.publish(trx, 'platforms', null);
    return trx
      .insertInto('platform_partners')
      .values({ platform_id, ...fields })
      .returning('partner_id')
      .executeTakeFirstOrThrow();
  });
}

/** Null removes the partner. */
export async function changePartner(
  { blobs, db, notify }: Services,
  { partner_id, logo_path }: Partner,
  change: Partial<Pick<Partner, 'name' | 'url' | 'logo_path'>> | null,
): Promise<void> {
  await (change
    ? db.updateTable('platform_partners').set(change).where('partner_id', '=', partner_id).execute()
    : db.deleteFrom('platform_partners').where('partner_id', '=', partner_id).execute());
  await notify.publish(db, 'platforms', null);
  await dropUnusedLogo({ blobs, db }, logo_path);
}
