import type { MetadataAttribute } from '@tern/shared/contract';
import { inTransaction, type Db } from '../../infra/database';
import type { Writer } from './writer';

export interface NewPartner {
  name: string;
  url?: string;
  /** From `savePartnerLogo`. */
  logoPath?: string;
}

/** Adds or replaces these attributes, such as `summary`, and keeps the others. */
export async function setPlatformMetadata(
  { db, notify }: Writer,
  platformId: number,
  attributes: Record<string, string>,
): Promise<void> {
  const rows = Object.entries(attributes).map(([attribute_name, attribute_value]) => ({
    platform_id: platformId,
    attribute_name,
    attribute_value,
  }));
  if (rows.length === 0) return;

  const changed = await db
    .insertInto('platform_metadata')
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .columns(['platform_id', 'attribute_name'])
        .doUpdateSet((eb) => ({ attribute_value: eb.ref('excluded.attribute_value') }))
        .whereRef('platform_metadata.attribute_value', '<>', 'excluded.attribute_value'),
    )
    .returning('attribute_name')
    .execute();

  if (changed.length > 0) await notify.publish(db, 'platforms', null);
}

export function listPlatformMetadata(db: Db, platformId: number): Promise<MetadataAttribute[]> {
  return db
    .selectFrom('platform_metadata')
    .select(['attribute_name', 'attribute_value'])
    .where('platform_id', '=', platformId)
    .orderBy('attribute_name', (order) => order.collate('C'))
    .execute();
}

/** It takes the place of the platform's last message. Gives its id. */
export function addPlatformMessage(
  { db, notify }: Writer,
  platformId: number,
  message: string,
): Promise<number> {
  return inTransaction(db, async (trx) => {
    await trx.deleteFrom('platform_messages').where('platform_id', '=', platformId).execute();

    const { message_id } = await trx
      .insertInto('platform_messages')
      .values({ platform_id: platformId, message })
      .returning('message_id')
      .executeTakeFirstOrThrow();

    await notify.publish(trx, 'platforms', null);
    return message_id;
  });
}

export function setPlatformPartners(
  { db, notify }: Writer,
  platformId: number,
  partners: NewPartner[],
): Promise<void> {
  const rows = partners.map(({ name, url, logoPath }) => ({
    platform_id: platformId,
    name,
    url,
    logo_path: logoPath,
  }));

  return inTransaction(db, async (trx) => {
    await trx.deleteFrom('platform_partners').where('platform_id', '=', platformId).execute();
    if (rows.length > 0) await trx.insertInto('platform_partners').values(rows).execute();
    await notify.publish(trx, 'platforms', null);
  });
}
