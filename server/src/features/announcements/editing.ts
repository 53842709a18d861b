import type { Announcement, AnnouncementChange, NewAnnouncement } from '@tern/shared/contract';
import { inTransaction, type Db } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import type { Services } from '../../infra/services';
import { sanitizeText } from './sanitize';
import { noSuchAnnouncement, toAnnouncement, type AnnouncementRow } from './tables';

type Writer = Pick<Services, 'db' | 'notify'>;
type Period = Pick<AnnouncementRow, 'begin_time' | 'expiration_time'>;

function period(begin: string | Date, expiration: string | Date): Period {
  const times = { begin_time: new Date(begin), expiration_time: new Date(expiration) };
  if (times.expiration_time >= times.begin_time) return times;

  throw new HttpProblem(
    422,
    `expiration_time: must not be before begin_time, ${times.begin_time.toISOString()}`,
  );
}

/** Those of every brand, and those still to come. */
export async function listEveryAnnouncement(db: Db): Promise<Announcement[]> {
  const rows = await db
    .selectFrom('announcements')
    .selectAll()
    .orderBy('begin_time', 'desc')
    .execute();

  return rows.map(toAnnouncement);
}

export async function addAnnouncement(
  { db, notify }: Writer,
  fields: NewAnnouncement,
  now: Date,
): Promise<Announcement> {
  const row = await db
    .insertInto('announcements')
    .values({
      ...fields,
      ...period(fields.begin_time ?? now, fields.expiration_time),
      announcement_text: sanitizeText(fields.announcement_text),
    })
    .returningAll()
    .executeTakeFirstOrThrow();

  await notify.publish(db, 'announcements', null);
  return toAnnouncement(row);
}

function update(
  { db, notify }: Writer,
  id: number,
  change: (row: AnnouncementRow) => Partial<Omit<AnnouncementRow, 'announcement_id'>>,
): Promise<Announcement> {
  return inTransaction(db, async (tx) => {
    const row = await tx
      .selectFrom('announcements')
      .selectAll()
      .where('announcement_id', '=', id)
      .forNoKeyUpdate()
      .executeTakeFirst();
    if (!row) throw noSuchAnnouncement(id);

    const changed = await tx
      .updateTable('announcements')
      .set(change(row))
      .where('announcement_id', '=', id)
      .returningAll()
      .executeTakeFirstOrThrow();

    await notify.publish(tx, 'announcements', null);
    return toAnnouncement(changed);
  });
}

export function changeAnnouncement(
  writer: Writer,
  id: number,
  change: AnnouncementChange,
): Promise<Announcement> {
  return update(writer, id, (row) => ({
    ...change,
    ...period(change.begin_time ?? row.begin_time, change.expiration_time ?? row.expiration_time),
    announcement_text: sanitizeText(change.announcement_text ?? row.announcement_text),
  }));
}

export function expireAnnouncement(writer: Writer, id: number, now: Date): Promise<Announcement> {
  return update(writer, id, ({ begin_time, expiration_time }) => {
    if (begin_time > now) {
      throw new HttpProblem(409, 'This announcement has not begun. Remove it instead.');
    }
    return { expiration_time: expiration_time < now ? expiration_time : now };
  });
}

export async function removeAnnouncement({ db, notify }: Writer, id: number): Promise<void> {
  const { numDeletedRows } = await db
    .deleteFrom('announcements')
    .where('announcement_id', '=', id)
    .executeTakeFirstOrThrow();
  if (numDeletedRows === 0n) throw noSuchAnnouncement(id);

  await notify.publish(db, 'announcements', null);
}

export async function removeExpiredBefore(db: Db, time: Date): Promise<void> {
  await db.deleteFrom('announcements').where('expiration_time', '<', time).execute();
}
