import { randomUUID } from 'node:crypto';
import type { Blobs } from '../blobs';

/** What running backups keep in the file store. It is no part of any backup. */
export const WORK_FOLDER = 'backups/';
/** Each holds the time until which its backup counts as running, in epoch milliseconds. */
const NOTICES = `${WORK_FOLDER}running/`;
const SPARED = `${WORK_FOLDER}spared/`;

const NOTICE_MS = 15 * 60_000;
const RENEW_EVERY_MS = 60_000;

async function clear(blobs: Blobs, id: string): Promise<void> {
  await blobs.delete(NOTICES + id);
  await blobs.deleteFolder(SPARED + id);
}

/** The ids of the backups that any replica is making. What a dead one left is removed. */
async function listRunning(blobs: Blobs): Promise<string[]> {
  const ids: string[] = [];

  for (const key of await blobs.list(NOTICES)) {
    const id = key.slice(NOTICES.length);

    if (Number(String(await blobs.read(key))) > Date.now()) ids.push(id);
    else await clear(blobs, id);
  }
  return ids;
}

/**
 * A backup's rows are those of its first moment, and may name a file that is deleted before it is
 * reached. So while one runs, a file is first copied aside for it.
 */
export function sparingBackups(blobs: Blobs): Blobs {
  async function spare(target: string, listKeys: () => Promise<string[]>): Promise<void> {
    if (target.startsWith(WORK_FOLDER)) return;

    for (const id of await listRunning(blobs)) {
      for (const key of await listKeys()) {
        const blob = await blobs.get(key);

        if (blob) await blobs.put(`${SPARED}${id}/${key}`, blob.body);
      }
    }
  }

  return {
    ...blobs,

    async delete(key) {
      await spare(key, () => Promise.resolve([key]));
      await blobs.delete(key);
    },

    async deleteFolder(folder) {
      await spare(folder, () => blobs.list(`${folder}/`));
      await blobs.deleteFolder(folder);
    },
  };
}

/** Until `end`, every replica copies what it deletes to keys that start with `spared`. */
export async function announceBackup(
  blobs: Blobs,
): Promise<{ spared: string; end(): Promise<void> }> {
  const id = randomUUID();
  const renew = (): Promise<void> =>
    blobs.put(NOTICES + id, Buffer.from(String(Date.now() + NOTICE_MS)));

  // A copy can land just after its backup has ended.
  const leftovers = new Set((await blobs.list(SPARED)).map((key) => key.split('/')[2] ?? ''));
  for (const running of await listRunning(blobs)) leftovers.delete(running);
  for (const ended of leftovers) await clear(blobs, ended);

  await renew();
  const renewal = setInterval(() => void renew().catch(() => undefined), RENEW_EVERY_MS).unref();

  return {
    spared: `${SPARED}${id}/`,

    end() {
      clearInterval(renewal);
      return clear(blobs, id);
    },
  };
}
