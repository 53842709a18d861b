import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { context } from 'esbuild';
import { serverBuildOptions } from '../build-server.mjs';
import { ROOT } from '../processes.mjs';

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');

  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

/** Runs `tern serve` on a port of its own, and again after each change. Resolves to its URL. */
export async function watchServer(flags) {
  const port = await freePort();
  const options = serverBuildOptions(join(ROOT, 'node_modules/.cache/dev-server'));
  let running;

  mkdirSync(options.outdir, { recursive: true });
  writeFileSync(join(options.outdir, 'package.json'), '{ "type": "module" }');

  async function restart({ errors }) {
    if (errors.length > 0) return;

    running?.child.kill();
    await running?.exited;

    const args = [
      '--enable-source-maps',
      join(options.outdir, 'main.js'),
      'serve',
      ...flags,
      '--port',
      String(port),
    ];
    const child = spawn(process.execPath, args, { stdio: 'inherit' });
    running = { child, exited: once(child, 'exit') };
  }

  const plugins = [{ name: 'restart', setup: (build) => build.onEnd(restart) }];
  await (await context({ ...options, sourcemap: true, plugins })).watch();

  process.on('exit', () => running?.child.kill());
  return `http://127.0.0.1:${port}`;
}
