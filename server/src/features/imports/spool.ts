import { randomUUID } from 'node:crypto';
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { HttpProblem, errorCode } from '../../infra/errors';
import { orAbsent } from '../../infra/folder/files';
import { diskFull, whileRoomLasts } from '../../infra/folder/room';
import { formatBytes } from '../../infra/format-bytes';
import type { Settings } from '../../infra/settings';

const STALL_MS = 120_000;

interface Received {
  name: string;
  bytes: number;
  head: Buffer;
}

/** The files that are being received, checked or committed by this process. */
export class Spool {
  private readonly folder: string;
  private readonly maxBytes: number;

  constructor(private readonly settings: Settings) {
    this.folder = join(settings.dataDir, 'imports');
    this.maxBytes = settings.maxFileBytes;
  }

  pathOf(name: string): string {
    return join(this.folder, name);
  }

  async list(): Promise<string[]> {
    return (await orAbsent(readdir(this.folder))) ?? [];
  }

  remove(name: string): Promise<void> {
    return rm(this.pathOf(name), { force: true });
  }

  /**
   * Keeps a request's body, but for its first `headBytes`, which are returned. Nothing is left of
   * one that is too large or breaks off.
   */
  async receive(body: IncomingMessage, headBytes = 0): Promise<Received> {
    const file = { name: randomUUID(), bytes: 0 };
    const head: Buffer[] = [];
    let headLeft = headBytes;
    const stall = setTimeout(() => body.destroy(), STALL_MS);
    const checkSize = (bytes: number): void => {
      if (bytes <= this.maxBytes) return;

      throw new HttpProblem(
        413,
        `The file is over the limit of ${formatBytes(this.maxBytes)} (TERN_MAX_FILE_BYTES). Gzip it, or send it in parts.`,
      );
    };

    async function* chunks(): AsyncGenerator<Buffer> {
      for await (const chunk of body.iterator({
        destroyOnReturn: false,
      }) as AsyncIterable<Buffer>) {
        const taken = Math.min(headLeft, chunk.length);

        if (taken > 0) head.push(chunk.subarray(0, taken));
        headLeft -= taken;
        file.bytes += chunk.length - taken;
        checkSize(file.bytes);
        stall.refresh();
        yield chunk.subarray(taken);
      }
    }

    try {
      checkSize(Number(body.headers['content-length'] ?? 0) - headBytes);
      await mkdir(this.folder, { recursive: true, mode: 0o700 });
      await writeFile(this.pathOf(file.name), whileRoomLasts(this.settings, chunks()), {
        mode: 0o600,
      });
      return { ...file, head: Buffer.concat(head) };
    } catch (error) {
      // A sender that is cut off reports a lost connection, and never reads the reason.
      body.resume();
      await this.remove(file.name);

      if (errorCode(error) === 'ENOSPC') throw diskFull();
      if (error instanceof HttpProblem || !body.readableAborted) throw error;
      throw new HttpProblem(400, 'The file broke off before its end. Nothing was stored.');
    } finally {
      clearTimeout(stall);
    }
  }
}
