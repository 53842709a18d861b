import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { ROOT } from '../../shared/tooling/processes.mjs';

const PATIENCE_MS = 90_000;
const stops = [];

/** For the end of `withScratch`. The last that was added runs first. */
export function atEnd(stop) {
  stops.unshift(stop);
}

/** Gives the check a folder. Afterwards it stops whatever was started, and removes the folder. */
export async function withScratch(check) {
  const folder = mkdtempSync(join(tmpdir(), 'tern-production-'));

  // PostgreSQL and nginx's workers run as other users.
  chmodSync(folder, 0o755);
  try {
    await check(folder);
  } finally {
    for (const stop of stops.splice(0)) await stop();
    rmSync(folder, { recursive: true, force: true });
  }
}

export async function step(name, work) {
  const start = performance.now();
  const result = await work();

  console.log(`ok  ${name} (${((performance.now() - start) / 1000).toFixed(1)} s)`);
  return result;
}

/** Resolves to the probe's first truthy answer. A probe that throws is tried again too. */
export async function until(what, probe, patienceMs = PATIENCE_MS) {
  const deadline = Date.now() + patienceMs;
  let cause;

  while (Date.now() < deadline) {
    try {
      const found = await probe();
      if (found) return found;
    } catch (error) {
      cause = error;
    }
    await sleep(100);
  }
  throw new Error(`Gave up waiting until ${what}.`, { cause });
}

export async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));

  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

/** Starts a service and waits for `isReady`. Resolves to a way to stop it with a signal. */
export async function startService(command, args, { isReady, signal, ...options }) {
  const child = spawn(command, args, { stdio: ['ignore', 'ignore', 'pipe'], ...options });
  let output = '';

  child.stderr.on('data', (chunk) => (output = (output + chunk).slice(-4000)));
  await once(child, 'spawn');

  const exited = once(child, 'exit');
  const stop = () => (child.kill(signal), exited);
  const hasEnded = () => child.exitCode !== null;

  atEnd(stop);
  await until(`${command} answers`, () => hasEnded() || isReady()).catch((cause) => {
    throw new Error(`${command} does not answer:\n${output}`, { cause });
  });
  if (hasEnded()) throw new Error(`${command} stopped:\n${output}`);
  return stop;
}

/** Runs the built `tern` with just these settings. A failure's message holds its output. */
export async function tern(args, settings = {}) {
  const command = [join(ROOT, 'server/bin/tern.js'), ...args];

  return (await promisify(execFile)(process.execPath, command, { env: settings })).stdout;
}
