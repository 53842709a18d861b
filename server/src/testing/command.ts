import { spawn } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Environment } from '../infra/settings';
import { BUNDLE_FOLDER } from './bundle-folder';

const running = new Set<() => Promise<unknown>>();

/** Runs the built `tern` command, with no settings but these. */
export function runTern(args: string[], env: Environment) {
  const child = spawn(process.execPath, [join(BUNDLE_FOLDER, 'main.js'), ...args], {
    env: { TERN_SITE_DIR: process.cwd(), ...env },
  });
  const output = { stdout: '', stderr: '' };

  child.stdout.on('data', (chunk) => (output.stdout += chunk));
  child.stderr.on('data', (chunk) => (output.stderr += chunk));

  const ended = new Promise<{ code: number | null } & typeof output>((resolve) =>
    child.once('close', (code) => resolve({ code, ...output })),
  );
  const stop = (signal: NodeJS.Signals = 'SIGKILL') => {
    child.kill(signal);
    return ended;
  };

  const ready = () =>
    new Promise<string>((resolve, reject) => {
      const look = () => {
        const url = /^Tern is ready at (\S+)\n/m.exec(output.stdout)?.[1];
        if (url) resolve(url);
      };

      look();
      child.stdout.on('data', look);
      void ended.then(({ stderr }) => reject(new Error(`It ended early: ${stderr}`)));
    });

  running.add(stop);
  return { pid: child.pid, stdin: child.stdin, ended, stop, ready };
}

export const SERVE_EMPTY = ['serve', '--empty', '--port', '0'];

/** A server that answers, with a way to call its API as the operator. */
export async function serveEmpty(env: Environment & { TERN_DATA_DIR: string }) {
  const run = runTern(SERVE_EMPTY, env);
  const url = await run.ready();
  const token = (await readFile(join(env.TERN_DATA_DIR, 'operator.token'), 'utf8')).trim();

  async function call(path: string, body?: object) {
    const reply = await fetch(`${url}/api/${path}`, {
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });

    if (!reply.ok) throw new Error(`${path} answered ${reply.status}: ${await reply.text()}`);
    return reply.json();
  }

  return { ...run, url, token, call };
}

export async function killLeftovers() {
  await Promise.all([...running].map((stop) => stop()));
  running.clear();
}
