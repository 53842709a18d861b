import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { classicBytes, type TestFile } from '../../../../infra/netcdf/testing/write';
import { das, dds, dods, readConstraint } from './dap';

export interface DapServer {
  /** `path` is under /thredds/dodsC. */
  add(path: string, file: TestFile): void;
  answer(url: string): Promise<{ status: number; body: Buffer | string }>;
  close(): Promise<void>;
}

export async function standIn(): Promise<DapServer> {
  const files = new Map<string, TestFile>();

  function bodyOf(url: string) {
    const [, folder] = /^\/thredds\/catalog\/(.*\/)catalog\.xml$/.exec(url) ?? [];
    const listed = [...files.keys()].filter((path) => path.startsWith(folder));
    const [, path, ending, query] =
      /^\/thredds\/dodsC\/(.*)\.(dds|das|dods)\??(.*)$/.exec(url) ?? [];
    const file = files.get(path);

    if (listed.length > 0) {
      return `<catalog>${listed.map((one) => `<dataset urlPath="${one}"/>`).join('')}</catalog>`;
    }
    if (ending === 'dods') return file && dods(file, readConstraint(query));
    return file && (ending === 'dds' ? dds : das)(file);
  }

  return {
    add: (path, file) => void files.set(path, file),
    close: async () => files.clear(),
    async answer(url) {
      const body = bodyOf(url);

      return body ? { status: 200, body } : { status: 404, body: '' };
    },
  };
}

/** A Python that has pydap's server and netCDF4. */
export const PYDAP = process.env.TERN_TEST_PYDAP;

/** An OPeNDAP server that shares no code or author with the feed. */
export async function pydap(): Promise<DapServer> {
  const root = mkdtempSync(join(tmpdir(), 'tern-test-'));
  const data = join(root, 'thredds/dodsC');

  // pydap lists a folder's files in that folder, and THREDDS under another path.
  mkdirSync(data, { recursive: true });
  symlinkSync(data, join(root, 'thredds/catalog'));

  const child = spawn(PYDAP!, [
    resolve('server/src/features/feeds/glofs/testing/serve-pydap.py'),
    root,
  ]);
  const closed = once(child, 'close');
  const log = text(child.stderr);
  const base = await Promise.race([
    once(createInterface(child.stdout), 'line').then(([line]) => line),
    closed.then(async () => Promise.reject(new Error(`pydap ended: ${await log}`))),
  ]);

  return {
    add(path, file) {
      mkdirSync(dirname(join(data, path)), { recursive: true });
      writeFileSync(join(data, path), classicBytes(file));
    },
    async answer(url) {
      // For a folder that is not there, pydap fails where THREDDS answers 404.
      if (!existsSync(join(root, dirname(url)))) return { status: 404, body: '' };

      const reply = await fetch(base + url);

      return { status: reply.status, body: Buffer.from(await reply.arrayBuffer()) };
    },
    async close() {
      child.kill();
      await closed;
      rmSync(root, { recursive: true });
    },
  };
}
