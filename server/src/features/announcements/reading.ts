import type { Announcement } from '@tern/shared/contract';
import { ANNOUNCEMENT_LEVELS } from '@tern/shared/domain';
import type { Db } from '../../infra/database';
import type { Services } from '../../infra/services';
import type { Viewer } from '../access';
import { ownUserId } from '../users';
import { noSuchAnnouncement, toAnnouncement } from './tables';

const urgency = ({ announcement_level }: Announcement): number =>
  ANNOUNCEMENT_LEVELS.indexOf(announcement_level);

/** What one brand shows: the current ones, most pressing first, or its history, newest first. */
export async function listAnnouncements(
  db: Db,
  { userId }: Viewer,
  { organizationId, seeAll }: { organizationId: number; seeAll: boolean },
  now: Date,
): Promise<Announcement[]> {
  const rows = await db
    .selectFrom('announcements')
    .leftJoin('announcement_acknowledgements as own', (join) =>
      join
        .onRef('own.announcement_id', '=', 'announcements.announcement_id')
        .on('own.user_id', '=', userId),
    )
    .selectAll('announcements')
    .select('acknowledged_at')
    .where((eb) =>
      eb('nest_organization_id', 'is', null).or('nest_organization_id', '=', organizationId),
    )
    .where('begin_time', '<=', now)
    .$if(!seeAll, (query) => query.where('expiration_time', '>', now))
    .orderBy('begin_time', 'desc')
    .orderBy('announcements.announcement_id', 'desc')
    .execute();
  const list = rows.map(toAnnouncement);

  return seeAll ? list : list.sort((a, b) => urgency(b) - urgency(a));
}

/** Doing it again changes nothing. One that has not begun is answered as one that does not exist. */
export async function acknowledge(
  { db, notify }: Pick<Services, 'db' | 'notify'>,
  viewer: Viewer,
  id: number,
  now: Date,
): Promise<void> {
  const user_id = ownUserId(viewer);
  const found = await db
    .selectFrom('announcements')
    .select('announcement_id')
    .where('announcement_id', '=', id)
    .where('begin_time', '<=', now)
    .executeTakeFirst();
  if (!found) throw noSuchAnnouncement(id);

  await db
    .insertInto('announcement_acknowledgements')
    .values({ announcement_id: id, user_id })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await notify.publish(db, 'notifications', { userIds: [user_id] });
}
