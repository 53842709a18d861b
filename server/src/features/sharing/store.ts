import { randomBytes } from 'node:crypto';
import { DAY_SECONDS, SHARE_FORMATS, type ShareFormat } from '@tern/shared/domain';
import { sql, type Generated, type Selectable } from 'kysely';
import type { Tables } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import type { Services } from '../../infra/services';
import type { Pictures } from './read-upload';

declare module '../../infra/database/tables' {
  interface Tables {
    share_pictures: {
      id: string;
      bytes: number;
      png_width: number | null;
      png_height: number | null;
      created_at: Generated<Date>;
    };
  }
}

type Store = Pick<Services, 'db' | 'blobs' | 'settings'>;

/** A file takes a disk block however small it is. This also bounds the number of pictures. */
const LEAST_BYTES = 16_384;

export function pictureKey(id: string, format: ShareFormat): string {
  return `sharing/${id}.${format}`;
}

function oldestKept({ settings }: Store): Date {
  return new Date(Date.now() - settings.shareRetentionDays * DAY_SECONDS * 1000);
}

export function findSharePicture(
  store: Store,
  id: string,
): Promise<Selectable<Tables['share_pictures']> | undefined> {
  return store.db
    .selectFrom('share_pictures')
    .selectAll()
    .where('id', '=', id)
    .where('created_at', '>=', oldestKept(store))
    .executeTakeFirst();
}

/** A row is written before its files and deleted after them, so no file goes uncounted. */
export async function deletePicture({ db, blobs }: Store, id: string): Promise<void> {
  for (const format of SHARE_FORMATS) await blobs.delete(pictureKey(id, format));
  await db.deleteFrom('share_pictures').where('id', '=', id).execute();
}

/** Deletes what is past the retention, and the oldest of what does not fit the storage. */
export async function prunePictures(store: Store): Promise<void> {
  const { rows } = await sql<{ id: string }>`
    select id from (
      select id, created_at, sum(bytes) over (order by created_at desc, id) as filled
      from share_pictures
    ) newest_first
    where created_at < ${oldestKept(store)} or filled > ${store.settings.shareStorageBytes}
  `.execute(store.db);

  for (const { id } of rows) await deletePicture(store, id);
}

export async function savePictures(store: Store, { png, svg }: Pictures): Promise<string> {
  const { db, blobs, settings } = store;
  const id = randomBytes(12).toString('hex');
  const bytes = Math.max(LEAST_BYTES, (png?.data.length ?? 0) + (svg?.length ?? 0));

  if (bytes > settings.shareStorageBytes) {
    throw new HttpProblem(413, 'This site has no room for the picture (TERN_SHARE_STORAGE_BYTES).');
  }

  await db
    .insertInto('share_pictures')
    .values({ id, bytes, png_width: png?.width, png_height: png?.height })
    .execute();
  if (png) await blobs.put(pictureKey(id, 'png'), png.data);
  if (svg) await blobs.put(pictureKey(id, 'svg'), svg);

  await prunePictures(store);
  return id;
}
