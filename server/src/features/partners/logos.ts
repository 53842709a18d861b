import { createHash } from 'node:crypto';
import type { Blobs } from '../../infra/blobs';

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
