import { open, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { orAbsent, writeWhole } from '../folder/files';
import { checkedKey, isKey, type Blobs } from './blobs';

export function openFolderBlobs(dataDir: string): Blobs {
  const root = join(dataDir, 'blobs');
  const pathOf = (key: string): string => join(root, checkedKey(key));

  /** A recursive `readdir` fails as a whole if any folder is deleted while it runs. */
  async function* keysIn(folder: string): AsyncGenerator<string> {
    const entries = await orAbsent(readdir(join(root, folder), { withFileTypes: true }));

    for (const entry of entries ?? []) {
      if (entry.isDirectory()) yield* keysIn(`${folder}${entry.name}/`);
      else if (entry.isFile()) yield folder + entry.name;
    }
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
      const folder = prefix.slice(0, prefix.lastIndexOf('/') + 1);
      const keys: string[] = [];

      if (folder) checkedKey(folder.slice(0, -1));
      // A draft's name is no key.
      for await (const key of keysIn(folder))
        if (key.startsWith(prefix) && isKey(key)) keys.push(key);
      return keys.sort();
    },
  };
}
