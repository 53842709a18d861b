import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { cp, mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../shared/tooling/processes.mjs';

const MIRROR = join(ROOT, '../shared/tools/ndbc-mirror.mjs');

/** Whether NOAA's recordings, which are not part of the project, lie beside it. */
export const HAS_RECORDINGS = existsSync(MIRROR);

/** Starts a Node program and waits for it to print its URL. */
async function startProgram(args, env, urlPattern) {
  const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'pipe'] });
  const exited = once(child, 'exit');
  let output = '';

  const url = await new Promise((resolve, reject) => {
    const read = (chunk) => {
      output += chunk;
      const found = urlPattern.exec(output);
      if (found) resolve(found[1]);
    };

    child.stdout.on('data', read);
    child.stderr.on('data', read);
    exited.then(() => reject(new Error(`${args[0]} stopped:\n${output}`)));
  });

  const stop = async () => {
    child.kill();
    await exited;
  };
  const kill = () => (child.kill('SIGKILL'), exited);

  return { url, pid: child.pid, stop, kill, exited, output: () => output };
}

export function startMirror(flags = []) {
  return startProgram([MIRROR, '--port', '0', ...flags], process.env, /(http:\S+)\n/);
}

/** A feed's default URL is the real service's. */
function requireStandIns(flags, settings) {
  if (!flags.includes('--feeds')) throw new Error('--live needs --feeds, naming the stand-ins.');

  for (const feed of flags[flags.indexOf('--feeds') + 1].split(',')) {
    const name = `TERN_${feed.toUpperCase()}_URL`;

    if (!settings[name]?.startsWith('http://127.0.0.1:'))
      throw new Error(`${name} must be a stand-in.`);
  }
}

/** Calls the API with the token, unless another is given. It is a POST when there is a body. */
export function apiCaller(url, token) {
  return async (path, body, method = body ? 'POST' : 'GET', bearer = token) => {
    const response = await fetch(`${url}/api/${path}`, {
      method,
      headers: {
        authorization: `Bearer ${bearer}`,
        ...(body && { 'content-type': 'application/json' }),
      },
      body: body && JSON.stringify(body),
    });
    const text = await response.text();

    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${text}`);
    return text ? JSON.parse(text) : undefined;
  };
}

/** The server that is running on a data folder. */
export async function reachTern(dataDir) {
  const read = async (name) => (await readFile(join(dataDir, name), 'utf8')).trim();
  const [url, token] = await Promise.all([read('server.url'), read('operator.token')]);

  return { url, dataDir, token, call: apiCaller(url, token) };
}

/** The built `tern serve` on a free port and a scratch folder, with none of this shell's settings. */
export async function startTern(flags, settings = {}, command = join(ROOT, 'server/bin/tern.js')) {
  const dataDir = settings.TERN_DATA_DIR ?? (await mkdtemp(join(tmpdir(), 'tern-e2e-')));
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('TERN_'));
  const env = { ...Object.fromEntries(inherited), TERN_RATE_LIMIT: 'off', ...settings };

  if (flags.includes('--live')) requireStandIns(flags, settings);

  // Only the journeys set this. The benchmarks and the package's check start from nothing.
  const template = process.env.TERN_TEST_TEMPLATE;
  if (template) await cp(template, join(dataDir, 'database'), { recursive: true });

  const program = await startProgram(
    [command, 'serve', '--port', '0', '--data', dataDir, ...flags],
    env,
    /Tern is ready at (\S+)\n/,
  );

  async function stop() {
    await program.stop();
    if (!settings.TERN_DATA_DIR) await rm(dataDir, { recursive: true, force: true });
  }

  return { ...(await reachTern(dataDir)), ...program, stop };
}
