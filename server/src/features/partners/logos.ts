import { createHash } from 'node:crypto';
import type { Blobs } from '../../infra/blobs';
import type { Services } from '../../infra/services';

export const LOGO_FILE = /^[\da-f]{32}\.webp$/;

export function logoKey(file: string): string {
  return `partner-logos/${file}`;
}

/** Stores a WebP and gives its `s3_path`. That follows from its bytes, so platforms share one copy. */
export async function savePartnerLogo(blobs: Blobs, webp: Buffer): Promise<string> {
  const file = `${createHash('sha256').update(webp).digest('hex').slice(0, 32)}.webp`;

  await blobs.put(logoKey(file), webp);
  return file;
}

/** Call it once a row has ceased to name the logo. The file goes if no partner or business shows it. */
export async function dropUnusedLogo(
  { blobs, db }: Pick<Services, 'blobs' | 'db'>,
  file: string | null,
): Promise<void> {
  if (!file) return;

  const user = await db
    .selectFrom('platform_partners')
    .select('logo_path')
    .where('logo_path', '=', file)
    .union(db.selectFrom('featured_businesses').select('logo_path').where('logo_path', '=', file))
    .executeTakeFirst();
  if (!user) await blobs.delete(logoKey(file));
}
