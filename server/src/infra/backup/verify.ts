import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { finished } from 'node:stream/promises';
import { damaged, readArchive } from './archive';
import { FILES, MANIFEST, parseManifest, type Manifest } from './manifest';

export interface Contents {
  manifest: Manifest;
  files: number;
  /** Of all entries, unpacked. */
  bytes: number;
}

const MAX_MANIFEST_BYTES = 10 * 1024 * 1024;

/** Reads the whole backup, and throws unless it is intact and this version can restore it. */
export async function verifyBackup(path: string): Promise<Contents> {
  const counts = { files: 0, bytes: 0 };
  let manifest: string | undefined;

  for await (const { name, bytes, body } of readArchive(path)) {
    if (manifest !== undefined) await finished(Readable.from(body).resume());
    else if (name !== MANIFEST || bytes > MAX_MANIFEST_BYTES) break;
    else manifest = await text(body);

    counts.bytes += bytes;
    if (name.startsWith(FILES)) counts.files++;
  }

  if (manifest === undefined) throw damaged(path, 'it does not begin with a manifest');

  // Only after the checksum, or a damaged manifest could pass for a newer version's.
  return { manifest: parseManifest(path, manifest), ...counts };
}
