import { randomBytes } from 'node:crypto';
import type { GroupPicture } from '@tern/shared/contract';
import { GROUP_LIMITS } from '@tern/shared/domain';
import type { Blobs } from '../../infra/blobs';
import { inTransaction } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import { toFitted, toSquare } from '../../infra/images';
import type { Services } from '../../infra/services';
import { lockGroup } from './read-group';

const FULL_PX = 1600;
const THUMBNAIL_PX = 360;

/** Random, so that only those who were shown a picture know its address. */
export const MEDIA_FILE = /^[\da-f]{32}\.webp$/;

export function mediaKey(file: string, size: 'full' | 'thumbnail'): string {
  return `group-media/${size}/${file}`;
}

export async function deletePictureFiles(blobs: Blobs, file: string): Promise<void> {
  await blobs.delete(mediaKey(file, 'full'));
  await blobs.delete(mediaKey(file, 'thumbnail'));
}

export async function addPicture(
  { db, blobs, settings }: Services,
  id: number,
  upload: Buffer,
): Promise<GroupPicture> {
  const file = `${randomBytes(16).toString('hex')}.webp`;
  const full = await toFitted(upload, FULL_PX, settings.maxImagePixels);
  const thumbnail = await toSquare(full, THUMBNAIL_PX, FULL_PX ** 2);

  try {
    await blobs.put(mediaKey(file, 'full'), full);
    await blobs.put(mediaKey(file, 'thumbnail'), thumbnail);

    return await inTransaction(db, async (trx) => {
      await lockGroup(trx, id);
      const held = await trx
        .selectFrom('group_media')
        .select('media_id')
        .where('organization_id', '=', id)
        .execute();

      if (held.length >= GROUP_LIMITS.pictures) {
        throw new HttpProblem(
          422,
          `A group can have up to ${GROUP_LIMITS.pictures} images. Remove one first.`,
        );
      }
      return trx
        .insertInto('group_media')
        .values({ organization_id: id, file })
        .returning(['media_id', 'file'])
        .executeTakeFirstOrThrow();
    });
  } catch (error) {
    await deletePictureFiles(blobs, file);
    throw error;
  }
}

export async function removePicture(
  { db, blobs }: Services,
  id: number,
  mediaId: number,
): Promise<void> {
  const removed = await db
    .deleteFrom('group_media')
    .where('organization_id', '=', id)
    .where('media_id', '=', mediaId)
    .returning('file')
    .executeTakeFirst();
  if (!removed) throw new HttpProblem(404, `This group has no image with the id ${mediaId}.`);

  await deletePictureFiles(blobs, removed.file);
}
