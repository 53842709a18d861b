import type { GroupDetail } from '@tern/shared/contract';
import type { Selectable } from 'kysely';
import type { Db } from '../../infra/database';
import type { Tables } from '../../infra/database/tables';
import type { Services } from '../../infra/services';
import { hasRole, isInsider, listOrganizations, notFound, type Viewer } from '../access';
import { listMarkerIcons } from '../fleet';

/** Makes the changes to one group take turns, until the transaction ends. */
export async function lockGroup(trx: Db, id: number): Promise<Selectable<Tables['organizations']>> {
  const group = await trx
    .selectFrom('organizations')
    .selectAll()
    .where('organization_id', '=', id)
    .forUpdate()
    .executeTakeFirst();
  if (!group) throw notFound('group', id);

  return group;
}

async function readNote(db: Db, id: number): Promise<string | null> {
  const row = await db
    .selectFrom('organizations')
    .select('verification_note')
    .where('organization_id', '=', id)
    .executeTakeFirst();

  return row?.verification_note ?? null;
}

export async function readGroup(
  { db, blobs }: Services,
  viewer: Viewer,
  id: number,
): Promise<GroupDetail> {
  const [listed] = await listOrganizations(db, viewer, id);
  if (!listed) throw notFound('group', id);

  // Once the group has asked again, the last answer is only for the site admin who decides.
  const showsNote = hasRole(viewer, id, 'admin') && !listed.verification_requested;
  const note = showsNote ? await readNote(db, id) : null;
  const group = { ...listed, verification_note: note };

  if (!group.verified && !isInsider(viewer, id)) return { ...group, media: [], marker_icon: null };

  const media = await db
    .selectFrom('group_media')
    .select(['media_id', 'file'])
    .where('organization_id', '=', id)
    .orderBy('media_id')
    .execute();
  return { ...group, media, marker_icon: (await listMarkerIcons(blobs)).get(id) ?? null };
}
