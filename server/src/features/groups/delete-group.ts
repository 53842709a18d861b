import { inTransaction, type Db } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import type { Services } from '../../infra/services';
import { removeMarkerIcon } from '../fleet';
import { announceChange } from '../memberships';
import { deletePictureFiles } from './media';
import { lockGroup } from './read-group';

/** Such as '2 platforms'. Nothing if it owns none. */
async function holdings(trx: Db, id: number, noun: 'platform' | 'dataset'): Promise<string[]> {
  const { count } = await trx
    .selectFrom(`${noun}s`)
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where('organization_id', '=', id)
    .executeTakeFirstOrThrow();

  return count === 0 ? [] : [`${count} ${noun}${count === 1 ? '' : 's'}`];
}

/** Only a group that owns nothing, so that no reading or file is ever lost this way. */
export async function deleteGroup(services: Services, id: number): Promise<void> {
  const { db, blobs, notify } = services;

  const pictures = await inTransaction(db, async (trx) => {
    // The lock also holds back a platform or a dataset that is being added.
    const { name } = await lockGroup(trx, id);
    const owned = [
      ...(await holdings(trx, id, 'platform')),
      ...(await holdings(trx, id, 'dataset')),
    ];

    if (owned.length > 0) {
      throw new HttpProblem(
        409,
        `${name} still owns ${owned.join(' and ')}. Delete its datasets, and ask a site admin to give its platforms to another group. To step down instead, make another member an admin and leave.`,
      );
    }

    const media = await trx
      .deleteFrom('group_media')
      .where('organization_id', '=', id)
      .returning('file')
      .execute();

    const members = await trx
      .deleteFrom('memberships')
      .where('organization_id', '=', id)
      .returningAll()
      .execute();
    const gone = members.map((member) => ({ ...member, deleted_at: new Date() }));

    await announceChange(services, trx, members, gone);
    await trx.deleteFrom('organizations').where('organization_id', '=', id).execute();
    await notify.publish(trx, 'platforms', null);
    return media;
  });

  for (const { file } of pictures) await deletePictureFiles(blobs, file);
  await removeMarkerIcon(services, id);
}
