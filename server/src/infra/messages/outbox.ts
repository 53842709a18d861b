import { randomBytes } from 'node:crypto';
import { readFile, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { outboxMessage, type OutboxMessage } from '@tern/shared/contract';
import { orAbsent, writeWhole } from '../folder/files';

const FILE_NAME = /^\d{8}T\d{9}Z-\w+\.json$/;

/** Sorts as time does, and is a legal file name on Windows. */
function stamp(time: Date): string {
  return time.toISOString().replace(/[-:.]/g, '');
}

/** Messages that had no service to go to: one JSON file for each. */
export class Outbox {
  private readonly folder: string;
  private lastMs = 0;

  constructor(dataDir: string) {
    this.folder = join(dataDir, 'outbox');
  }

  async add(message: Omit<OutboxMessage, 'id' | 'sent_at'>): Promise<void> {
    // Two messages of one millisecond keep their order.
    this.lastMs = Math.max(Date.now(), this.lastMs + 1);

    const time = new Date(this.lastMs);
    const id = `${stamp(time)}-${randomBytes(4).toString('hex')}`;
    const stored: OutboxMessage = { id, sent_at: time.toISOString(), ...message };

    await writeWhole(join(this.folder, `${id}.json`), `${JSON.stringify(stored, null, 2)}\n`);
  }

  /** Newest first. A file that is not a message is passed over. */
  async list(limit: number): Promise<OutboxMessage[]> {
    const names = (await this.fileNames()).sort().reverse().slice(0, limit);
    const reads = await Promise.allSettled(
      names.map(async (name) =>
        outboxMessage.parse(JSON.parse(await readFile(join(this.folder, name), 'utf8'))),
      ),
    );

    return reads.flatMap((read) => (read.status === 'fulfilled' ? [read.value] : []));
  }

  async removeBefore(time: Date): Promise<void> {
    for (const name of await this.fileNames()) {
      if (name < stamp(time)) await rm(join(this.folder, name), { force: true });
    }
  }

  private async fileNames(): Promise<string[]> {
    const names = (await orAbsent(readdir(this.folder))) ?? [];

    return names.filter((name) => FILE_NAME.test(name));
  }
}
