import { open, readdir, rm } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import type { Readable } from 'node:stream';
import { DRAFT_ENDING, orAbsent, writeWhole } from '../folder/files';

/** Files by key, such as `pictures/1f.webp`. It offers only what an S3 bucket can do too. */
export interface Blobs {
  /** Replaces what the key held. If it fails, that stays. */
  put(key: string, body: Buffer | Readable): Promise<void>;
  /** The caller reads the stream to its end, or destroys it. */
  get(key: string): Promise<{ body: Readable; bytes: number } | undefined>;
  /** The whole blob, or as much of a range of it as there is. */
  read(key: string, range?: { start: number; bytes: number }): Promise<Buffer | undefined>;
  delete(key: string): Promise<void>;
  /** Deletes every key that starts with `folder/`. */
  deleteFolder(folder: string): Promise<void>;
  /** The keys that start with the prefix, in order. */
  list(prefix: string): Promise<string[]>;
}

/** No part starts with a dot, so no key leaves the folder. */
const KEY = /^[\w-][\w.-]*(\/[\w-][\w.-]*)*$/;

export function openFolderBlobs(dataDir: string): Blobs {
  const root = join(dataDir, 'blobs');

  function pathOf(key: string): string {
    if (!KEY.test(key)) throw new Error(`${JSON.stringify(key)} is not a blob's key.`);
    return join(root, key);
  }

  return {
    async put(key, body) {
      await writeWhole(pathOf(key), body);
    },

    async get(key) {
      const file = await orAbsent(open(pathOf(key)));

      return file && { bytes: (await file.stat()).size, body: file.createReadStream() };
    },

    async read(key, range) {
      const file = await orAbsent(open(pathOf(key)));

      try {
        if (!file || !range) return await file?.readFile();

        const { start, bytes } = range;
        const { buffer, bytesRead } = await file.read(Buffer.alloc(bytes), 0, bytes, start);
        return buffer.subarray(0, bytesRead);
      } finally {
        await file?.close();
      }
    },

    async deleteFolder(folder) {
      await rm(pathOf(folder), { force: true, recursive: true });
    },

    async delete(key) {
      await rm(pathOf(key), { force: true });
    },

    async list(prefix) {
      const folder = prefix.includes('/') ? pathOf(prefix.replace(/\/[^/]*$/, '')) : root;
      const entries = await orAbsent(readdir(folder, { recursive: true, withFileTypes: true }));

      return (entries ?? [])
        .filter((entry) => entry.isFile() && !entry.name.endsWith(DRAFT_ENDING))
        .map((entry) => relative(root, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
        .filter((key) => key.startsWith(prefix))
        .sort();
    },
  };
}
