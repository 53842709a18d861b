import { inTransaction, type Db } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import type { Services } from '../../infra/services';
import { deleteIdentity, keepOneSiteAdmin } from '../sign-in';
import { pictureKey } from './picture';
import { lockUser } from './record';

/**
 * Locks all the user's groups, so that two admins who leave at once cannot both count on the other,
 * and nobody hands a group over to an account that is being deleted.
 */
async function groupsLeftWithoutAdmin(trx: Db, userId: number): Promise<string[]> {
  const admins = trx
    .selectFrom('memberships')
    .select('organization_id')
    .where('organization_role', '=', 'admin')
    .where('deleted_at', 'is', null);
  const groups = trx.selectFrom('organizations').select('name').orderBy('organization_id');
  const own = trx.selectFrom('memberships').select('organization_id').where('user_id', '=', userId);

  await groups.where('organization_id', 'in', own).forNoKeyUpdate().execute();

  const rows = await groups
    .where('organization_id', 'in', admins.where('user_id', '=', userId))
    .where('organization_id', 'not in', admins.where('user_id', '!=', userId))
    .execute();
  return rows.map(({ name }) => name);
}

/** Foreign keys do the rest: personal rows go too, and contributed data loses its author. */
export async function deleteAccount({ db, blobs }: Services, userId: number): Promise<void> {
  const { picture_file: picture } = await inTransaction(db, async (trx) => {
    await keepOneSiteAdmin(trx, userId);

    const user = await lockUser(trx, userId);
    const groups = await groupsLeftWithoutAdmin(trx, userId);

    if (groups.length > 0) {
      throw new HttpProblem(
        409,
        `You are the last admin of ${new Intl.ListFormat('en').format(groups)}. A group always keeps one, so make another member an admin first.`,
      );
    }

    if (user.email && user.email_verified) {
      await trx.deleteFrom('invitations').where('email', '=', user.email.toLowerCase()).execute();
    }
    await deleteIdentity(trx, userId);
    await trx.deleteFrom('users').where('user_id', '=', userId).execute();
    return user;
  });

  if (picture) await blobs.delete(pictureKey(picture));
}
