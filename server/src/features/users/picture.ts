import { randomBytes } from 'node:crypto';
import { inTransaction } from '../../infra/database';
import { toSquare } from '../../infra/images';
import type { Services } from '../../infra/services';
import { lockUser, updateUser, type UserRow } from './record';

/** Sharp at 128 CSS pixels on the densest screens. */
const SIDE_PX = 384;

export const PICTURE_FILE = /^[\da-f]{32}\.webp$/;

export function pictureKey(file: string): string {
  return `pictures/${file}`;
}

/** The file that it replaces is deleted. */
export async function setPictureFile(
  { db, blobs }: Services,
  userId: number,
  file: string | null,
): Promise<UserRow> {
  const [before, after] = await inTransaction(db, async (trx) => [
    await lockUser(trx, userId),
    await updateUser(trx, userId, { picture_file: file }),
  ]);

  if (before.picture_file) await blobs.delete(pictureKey(before.picture_file));
  return after;
}

export async function savePicture(
  services: Services,
  userId: number,
  upload: Buffer,
): Promise<UserRow> {
  const { blobs, settings } = services;
  const file = `${randomBytes(16).toString('hex')}.webp`;

  await blobs.put(pictureKey(file), await toSquare(upload, SIDE_PX, settings.maxImagePixels));
  try {
    return await setPictureFile(services, userId, file);
  } catch (error) {
    await blobs.delete(pictureKey(file));
    throw error;
  }
}
