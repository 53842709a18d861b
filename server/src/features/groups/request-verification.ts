import type { GroupApplication } from '@tern/shared/contract';
import { inTransaction } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import type { Services } from '../../infra/services';
import type { Viewer } from '../access';
import { lockGroup } from './read-group';

/** While one request waits, another changes nothing. */
export async function requestVerification(
  { db, notify }: Services,
  { userId }: Viewer,
  id: number,
  application: GroupApplication,
): Promise<void> {
  await inTransaction(db, async (trx) => {
    const group = await lockGroup(trx, id);

    if (group.verified_at) throw new HttpProblem(409, `${group.name} is verified already.`);
    if (group.verification_requested_at) return;

    await trx.deleteFrom('group_applications').where('organization_id', '=', id).execute();
    await trx
      .insertInto('group_applications')
      .values({ ...application, organization_id: id, user_id: userId })
      .execute();
    await trx
      .updateTable('organizations')
      .set({ verification_requested_at: new Date() })
      .where('organization_id', '=', id)
      .execute();
    await notify.publish(trx, 'platforms', null);
  });
}
