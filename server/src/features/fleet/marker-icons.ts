import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Blobs } from '../../infra/blobs';
import type { App } from '../../infra/http';
import { PICTURE_REPLY, sendPicture, toSquare } from '../../infra/images';
import type { Services } from '../../infra/services';

const FOLDER = 'marker-icons/';

/** The group's id and the picture's digest, so that an address never changes its picture. */
const FILE = /^(\d{1,9})-[0-9a-f]{12}\.webp$/;

/** Three times the size at which it is shown, for the densest screens. */
const SIDE_PX = 64;

/** File names, by the id of their group. */
export async function listMarkerIcons(blobs: Blobs): Promise<Map<number, string>> {
  const files = (await blobs.list(FOLDER)).map((key) => key.slice(FOLDER.length));

  return new Map(files.map((file) => [Number(FILE.exec(file)?.[1]), file]));
}

/** Gives a group its one icon. The caller has checked who asks. */
export async function setMarkerIcon(
  { blobs, db, notify, settings }: Services,
  organizationId: number,
  picture: Buffer,
): Promise<string> {
  const icon = await toSquare(picture, SIDE_PX, settings.maxImagePixels);
  const file = `${organizationId}-${createHash('sha256').update(icon).digest('hex').slice(0, 12)}.webp`;

  await blobs.put(FOLDER + file, icon);
  for (const key of await blobs.list(`${FOLDER}${organizationId}-`)) {
    if (key !== FOLDER + file) await blobs.delete(key);
  }

  await notify.publish(db, 'platforms', null);
  return file;
}

export async function removeMarkerIcon(
  { blobs, db, notify }: Services,
  organizationId: number,
): Promise<void> {
  for (const key of await blobs.list(`${FOLDER}${organizationId}-`)) await blobs.delete(key);
  await notify.publish(db, 'platforms', null);
}

export function addMarkerIconRoute(api: App, blobs: Blobs): void {
  api.get(
    '/v1/marker-icons/:file',
    {
      config: { access: 'public' },
      schema: {
        tags: ['Platforms'],
        summary: "Read a group's marker icon, as WebP",
        params: z.object({ file: z.string().describe("A marker's marker_icon") }),
        response: PICTURE_REPLY,
      },
    },
    async ({ params: { file } }, reply) => {
      const picture = FILE.test(file) && (await blobs.read(FOLDER + file));

      return sendPicture(reply, picture, 'marker icon');
    },
  );
}
