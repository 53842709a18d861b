import type { Readable } from 'node:stream';
import { escapeText } from 'entities';
import { callS3, readXml, type Bucket } from './s3-client';

/** S3 wants at least 5 MB, and some stores want every part but the last to be the same size. */
const PART_BYTES = 8 * 1024 * 1024;

/** The last part is shorter than the others, and may be empty. */
async function* inParts(body: Buffer | Readable): AsyncGenerator<Buffer, undefined> {
  let held: Uint8Array[] = [];
  let bytes = 0;

  for await (const given of Buffer.isBuffer(body) ? [body] : body) {
    const chunk = typeof given === 'string' ? Buffer.from(given) : (given as Uint8Array);

    held.push(chunk);
    bytes += chunk.length;
    if (bytes < PART_BYTES) continue;

    let rest = Buffer.concat(held);
    for (; rest.length >= PART_BYTES; rest = rest.subarray(PART_BYTES)) {
      yield rest.subarray(0, PART_BYTES);
    }
    [held, bytes] = [[rest], rest.length];
  }
  yield Buffer.concat(held);
}

async function uploadParts(
  bucket: Bucket,
  key: string,
  first: Buffer,
  others: AsyncGenerator<Buffer, undefined>,
): Promise<void> {
  const { UploadId: uploadId } = await readXml<{ UploadId: string }>(
    await callS3(bucket, { method: 'POST', key, query: { uploads: '' } }),
    'InitiateMultipartUploadResult',
  );
  const sent: string[] = [];

  try {
    for (let body: Buffer | undefined = first; body?.length; body = (await others.next()).value) {
      const partNumber = String(sent.length + 1);
      const query = { partNumber, uploadId };
      const reply = await callS3(bucket, { method: 'PUT', key, query, body });
      const tag = escapeText(reply.resume().headers.etag ?? '');

      sent.push(`<Part><PartNumber>${partNumber}</PartNumber><ETag>${tag}</ETag></Part>`);
    }

    const body = Buffer.from(`<CompleteMultipartUpload>${sent.join('')}</CompleteMultipartUpload>`);
    const reply = await callS3(bucket, { method: 'POST', key, query: { uploadId }, body });
    await readXml(reply, 'CompleteMultipartUploadResult');
  } catch (error) {
    const abandoned = callS3(bucket, { method: 'DELETE', key, query: { uploadId } });

    (await abandoned.catch(() => undefined))?.resume();
    throw error;
  }
}

/** Holds one part in memory at a time. The object appears whole, or not at all. */
export async function upload(bucket: Bucket, key: string, body: Buffer | Readable): Promise<void> {
  const parts = inParts(body);

  try {
    const { value: first = Buffer.alloc(0) } = await parts.next();

    if (first.length === PART_BYTES) await uploadParts(bucket, key, first, parts);
    else (await callS3(bucket, { method: 'PUT', key, body: first })).resume();
  } finally {
    await parts.return(undefined);
  }
}
