import type { Readable } from 'node:stream';
import { HttpProblem } from '../errors';
import { formatBytes } from '../format-bytes';

/** Reads a request's body that is one picture. */
export async function readImageUpload(body: Readable, maxBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let bytes = 0;

  for await (const chunk of body.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    bytes += chunk.length;
    if (bytes > maxBytes) break;
    chunks.push(chunk);
  }
  if (bytes <= maxBytes) return Buffer.concat(chunks);

  // A browser that is cut off while it sends reports a lost connection, and never reads the reason.
  body.resume();
  throw new HttpProblem(
    413,
    `The picture is over the limit of ${formatBytes(maxBytes)} (TERN_MAX_IMAGE_BYTES).`,
  );
}
