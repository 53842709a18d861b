import { readFile, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { build } from 'esbuild';
import webpack from 'webpack';
import { ROOT } from '../processes.mjs';
import { preset } from './preset.mjs';

const TEXT = /\.(js|css|svg|(geo|topo)?json)$/;

const COMPRESSORS = {
  br: promisify(brotliCompress),
  gz: (bytes) => promisify(gzip)(bytes, { level: 9 }),
};

/** Compresses once, at the highest level, so that the server never has to. */
async function precompress(folder, lastFolder) {
  const files = (await readdir(folder, { recursive: true })).filter((file) => TEXT.test(file));

  await Promise.all(
    files.map(async (file) => {
      const bytes = await readFile(join(folder, file));
      const last = await readFile(join(lastFolder, file)).catch(() => null);

      for (const [ending, compress] of Object.entries(COMPRESSORS)) {
        const name = `${file}.${ending}`;

        await writeFile(
          join(folder, name),
          last?.equals(bytes) ? await readFile(join(lastFolder, name)) : await compress(bytes),
        );
      }
    }),
  );
}

/** A site that runs from this checkout needs a remote's last build, for open tabs and rollbacks. */
async function keepLastBuild(dist, next) {
  const describe = (folder) => readFile(join(folder, 'remote.json'), 'utf8').catch(() => null);
  const last = await describe(dist);
  if (last === null || last === (await describe(next))) return;

  await rm(`${dist}.last`, { recursive: true, force: true });
  await rename(dist, `${dist}.last`);
}

/** Webpack would put the federation runtime into it. */
function buildServiceWorker(folder) {
  return build({
    entryPoints: [join(ROOT, 'shell/src/offline/service-worker.ts')],
    outdir: folder,
    bundle: true,
    minify: true,
    target: 'es2022',
  });
}

/** Builds beside `dist` and then swaps, so a failed build leaves the last good one in place. */
export async function buildBrowser(name) {
  const dist = join(ROOT, name, 'dist');
  const next = `${dist}.next`;
  const config = preset(name);

  await rm(next, { recursive: true, force: true });
  const stats = await promisify(webpack)({ ...config, output: { ...config.output, path: next } });

  if (stats.hasErrors() || stats.hasWarnings()) {
    await rm(next, { recursive: true, force: true });
    throw new Error(`\n${stats.toString('errors-warnings')}`);
  }

  if (name === 'shell') await buildServiceWorker(next);
  await precompress(next, dist);
  await keepLastBuild(dist, next);
  await rm(dist, { recursive: true, force: true });
  await rename(next, dist);
}
