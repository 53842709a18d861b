import { createHash, randomBytes, randomInt } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, mkdtemp, readdir, realpath, rm, symlink } from 'node:fs/promises';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode } from '../errors';

export type Unlock = () => Promise<void>;

const ATTEMPTS = 6;
/** A socket's path holds about 104 bytes on macOS, and its name here takes up to 20. */
const MAX_SOCKET_FOLDER_BYTES = 80;

function inUse(folder: string, pid?: string): Error {
  const holder = pid ? ` (process ${pid})` : '';

  return new Error(
    `The data folder ${folder} is in use by another Tern${holder}. Stop it, or choose another folder with --data.`,
  );
}

async function listenAt(path: string): Promise<Server> {
  const server = createServer((socket) => socket.destroy()).unref();

  await once(server.listen(path), 'listening');
  return server;
}

/** Any doubt counts as alive. */
function isAlive(path: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(path, () => {
      socket.destroy();
      resolve(true);
    });

    socket.on('error', (error) =>
      resolve(!['ECONNREFUSED', 'ENOENT'].includes(errorCode(error) ?? '')),
    );
  });
}

async function withShortPath<T>(folder: string, work: (path: string) => Promise<T>): Promise<T> {
  if (Buffer.byteLength(folder) <= MAX_SOCKET_FOLDER_BYTES) return work(folder);

  const parent = await mkdtemp(join(tmpdir(), 'tern-'));
  try {
    await symlink(folder, join(parent, 'l'));
    return await work(join(parent, 'l'));
  } finally {
    await rm(parent, { recursive: true });
  }
}

/**
 * Each contender listens first and looks for rivals second, so of any two at least one sees the
 * other. Resolves to the way to unlock, or to the name of a live rival's claim.
 */
async function contend(claims: string, shortPath: string): Promise<Unlock | string> {
  const mine = `${process.pid}-${randomBytes(4).toString('hex')}`;
  const server = await listenAt(join(shortPath, mine));
  const unlock: Unlock = async () => {
    server.close();
    await rm(join(claims, mine), { force: true });
  };

  const others = (await readdir(claims)).filter((name) => /^\d+-/.test(name) && name !== mine);
  for (const name of others) {
    if (await isAlive(join(shortPath, name))) return unlock().then(() => name);
  }

  await Promise.all(others.map((name) => rm(join(claims, name), { force: true })));
  return unlock;
}

async function pipeOf(folder: string): Promise<string> {
  const name = createHash('sha256')
    .update((await realpath(folder)).toLowerCase())
    .digest('hex');

  return `\\\\.\\pipe\\tern-${name}`;
}

/** Windows allows one listener on a named pipe, and keeps no file to go stale. */
async function lockWithPipe(folder: string): Promise<Unlock> {
  const server = await listenAt(await pipeOf(folder)).catch((error: unknown) => {
    throw errorCode(error) === 'EADDRINUSE' ? inUse(folder) : error;
  });

  return async () => void (await once(server.close(), 'close'));
}

/**
 * Two processes on one embedded database corrupt it. The lock is a listening socket, which the
 * system closes when its process dies, so no process id has to be trusted.
 */
export async function lockFolder(folder: string): Promise<Unlock> {
  if (process.platform === 'win32') return lockWithPipe(folder);

  const claims = join(folder, 'lock');
  await mkdir(claims, { recursive: true });

  return withShortPath(claims, async (shortPath) => {
    for (let attempt = 1; ; attempt++) {
      const outcome = await contend(claims, shortPath);

      if (typeof outcome !== 'string') return outcome;
      if (attempt === ATTEMPTS) throw inUse(folder, outcome.split('-')[0]);
      // Two that saw each other both withdrew. Uneven waits let one of them through.
      await sleep(randomInt(10, 40 * attempt));
    }
  });
}

/** Whether a live process holds the folder. */
export async function isLocked(folder: string): Promise<boolean> {
  if (process.platform === 'win32') return pipeOf(folder).then(isAlive, () => false);

  const claims = join(folder, 'lock');
  const names = await readdir(claims).catch(() => []);

  return withShortPath(claims, async (shortPath) =>
    (await Promise.all(names.map((name) => isAlive(join(shortPath, name))))).includes(true),
  );
}
