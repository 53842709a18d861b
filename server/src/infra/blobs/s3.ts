import pLimit from 'p-limit';
import { checkedKey, isKey, type Blobs } from './blobs';
import { callS3, readBody, readXml, type Bucket } from './s3-client';
import { upload } from './s3-upload';

const DELETES_AT_ONCE = 8;

interface Listing {
  Contents?: { Key: string }[];
  IsTruncated?: string;
  NextContinuationToken?: string;
}

/** `root` is empty, or a folder of the bucket with its closing slash. */
export function openS3Blobs(bucket: Bucket, root = ''): Blobs {
  const objectOf = (key: string): string => root + checkedKey(key);
  const inTurn = pLimit(DELETES_AT_ONCE);

  const blobs: Blobs = {
    async put(key, body) {
      await upload(bucket, objectOf(key), body);
    },

    async get(key) {
      const reply = await callS3(bucket, { method: 'GET', key: objectOf(key) });
      if (reply.statusCode === 404) return undefined;

      return { body: reply, bytes: Number(reply.headers['content-length']) };
    },

    async read(key, range) {
      const last = range && range.start + Math.max(range.bytes, 1) - 1;
      const headers = range && { range: `bytes=${range.start}-${last}` };
      const reply = await callS3(bucket, { method: 'GET', key: objectOf(key), headers });

      if (reply.statusCode === 404) return undefined;
      if (reply.statusCode === 416) return Buffer.alloc(0);

      // A store may answer a range with the whole object.
      const start = reply.statusCode === 206 ? 0 : (range?.start ?? 0);
      return (await readBody(reply)).subarray(start, range && start + range.bytes);
    },

    async delete(key) {
      (await callS3(bucket, { method: 'DELETE', key: objectOf(key) })).resume();
    },

    async deleteFolder(folder) {
      const keys = await blobs.list(`${checkedKey(folder)}/`);

      await Promise.all(keys.map((key) => inTurn(() => blobs.delete(key))));
    },

    async list(prefix) {
      const query: Record<string, string> = { 'list-type': '2', prefix: root + prefix };
      const keys: string[] = [];

      for (;;) {
        const reply = await callS3(bucket, { method: 'GET', query });
        const page = await readXml<Listing>(reply, 'ListBucketResult');

        keys.push(...(page.Contents ?? []).map(({ Key }) => Key.slice(root.length)));
        if (page.IsTruncated !== 'true') return keys.filter(isKey).sort();

        query['continuation-token'] = page.NextContinuationToken ?? '';
      }
    },
  };

  return blobs;
}
