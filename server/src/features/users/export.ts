import { buffer } from 'node:stream/consumers';
import type { UserExport } from '@tern/shared/contract';
import { sql } from 'kysely';
import type { Db } from '../../infra/database';
import type { Services } from '../../infra/services';
import { visibleTo, type Viewer } from '../access';
import { describeIdentity } from '../sign-in';
import { pictureKey } from './picture';
import { describeUser, loadUser, ownUserId } from './record';

type ReadRows = (db: Db, viewer: Viewer) => Promise<object[]>;

function wholeRows(table: string): ReadRows {
  return async (db, viewer) => {
    const query = sql<object>`
      select * from ${sql.table(table)} where user_id = ${ownUserId(viewer)} order by 1`;

    return (await query.execute(db)).rows;
  };
}

/** A test fails for any table that refers to `users` and is not here. Leave secrets out. */
export const USER_TABLES: Record<string, ReadRows> = {
  imports: wholeRows('imports'),
  ice_reports: wholeRows('ice_reports'),
  group_applications: wholeRows('group_applications'),
  saved_views: wholeRows('saved_views'),
  health_alerts: (db, viewer) =>
    db
      .selectFrom('health_alerts')
      .select(['platform_id', 'checks', 'time_zone', 'language'])
      .where('user_id', '=', ownUserId(viewer))
      .orderBy('health_alert_id')
      .execute(),

  // An alert's state and readings are left out: their parameter may have been hidden since.
  alerts: (db, viewer) =>
    db
      .selectFrom('alerts')
      .select(['obs_alert_id', 'name', 'parameter_id', 'min_threshold', 'max_threshold'])
      .select(['time_zone', 'language', 'created_at'])
      .where('user_id', '=', ownUserId(viewer))
      .orderBy('obs_alert_id')
      .execute(),

  alert_events: (db, viewer) =>
    db
      .selectFrom('alert_events')
      .select(['obs_alert_event_id', 'obs_alert_id', 'alert_name', 'acknowledged', 'raised_at'])
      .where('user_id', '=', ownUserId(viewer))
      .orderBy('obs_alert_event_id')
      .execute(),

  alert_notices: (db, viewer) =>
    db
      .selectFrom('alert_notices')
      .select(['obs_alert_event_id', 'channel', 'outcome', 'finished_at'])
      .where('user_id', '=', ownUserId(viewer))
      .orderBy('notice_id')
      .execute(),
  announcement_acknowledgements: wholeRows('announcement_acknowledgements'),

  change_log: (db, viewer) =>
    db
      .selectFrom('change_log')
      .select(['made_at', 'sentence', 'details'])
      .select(sql<boolean>`user_id is not distinct from ${ownUserId(viewer)}`.as('made_by_you'))
      .where(sql<boolean>`${ownUserId(viewer)} in (user_id, subject_user_id)`)
      .where('is_confirmed', '=', true)
      .orderBy('change_id')
      .execute(),

  memberships: (db, viewer) =>
    db
      .selectFrom('memberships')
      .innerJoin('organizations', 'organizations.organization_id', 'memberships.organization_id')
      .selectAll('memberships')
      .select('name as organization_name')
      .where('user_id', '=', ownUserId(viewer))
      .orderBy('user_organization_id')
      .execute(),

  // Those that the user sent. The addresses are other people's.
  invitations: (db, viewer) =>
    db
      .selectFrom('invitations')
      .select(['organization_id', 'organization_role', 'sent_at', 'expires_at'])
      .where('inviter_user_id', '=', ownUserId(viewer))
      .orderBy('invitation_id')
      .execute(),

  favorites: (db, viewer) =>
    db
      .selectFrom('favorites')
      .leftJoin('platforms', (join) =>
        join
          .onRef('platforms.obs_dataset_id', '=', 'favorites.obs_dataset_id')
          .on(visibleTo(viewer, { owner: 'platforms.organization_id' })),
      )
      .selectAll('favorites')
      .select(['org_platform_id', 'platform_name'])
      .where('user_id', '=', ownUserId(viewer))
      .orderBy('obs_dataset_favorite_id')
      .execute(),

  verification_codes: (db, viewer) =>
    db
      .selectFrom('verification_codes')
      .select(['kind', 'address', 'tries', 'sent_at'])
      .where('user_id', '=', ownUserId(viewer))
      .orderBy('code_id')
      .execute(),
};

export async function exportUser(services: Services, viewer: Viewer): Promise<UserExport> {
  const { db, blobs, settings } = services;
  const user = await loadUser(db, viewer);

  const tables: Record<string, object[]> = {};
  for (const [name, read] of Object.entries(USER_TABLES)) tables[name] = await read(db, viewer);

  const signIn = { subject: user.subject, ...(await describeIdentity(db, user.user_id)) };
  const blob = user.picture_file ? await blobs.get(pictureKey(user.picture_file)) : undefined;
  const picture = blob && (await buffer(blob.body)).toString('base64');

  return {
    exported_at: new Date().toISOString(),
    user: describeUser(user, settings),
    sign_in: signIn,
    ...tables,
    picture: picture ? `data:image/webp;base64,${picture}` : null,
  };
}
