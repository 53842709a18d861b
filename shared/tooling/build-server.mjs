import { readFileSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from './processes.mjs';

const SOURCE = join(ROOT, 'server/src');

/** `cli/main.ts` becomes `main.js`, and each `NAME.worker.ts` becomes `NAME.worker.js`. */
export function serverBuildOptions(outdir = join(ROOT, 'server/dist')) {
  const workers = readdirSync(SOURCE, { recursive: true }).filter((name) =>
    name.endsWith('.worker.ts'),
  );
  const { dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

  return {
    entryPoints: ['cli/main.ts', ...workers].map((name) => join(SOURCE, name)),
    entryNames: '[name]',
    outdir,
    bundle: true,
    platform: 'node',
    target: 'node20',
    format: 'esm',
    // The root package depends on just what cannot be bundled, such as WebAssembly.
    external: [...Object.keys(dependencies), 'pg-native'],
    // Bundled CommonJS packages still require Node's own modules.
    banner: {
      js: "import { createRequire as ternRequire } from 'node:module'; const require = ternRequire(import.meta.url);",
    },
    logLevel: 'warning',
  };
}

export async function buildServer() {
  const options = serverBuildOptions();

  rmSync(options.outdir, { recursive: true, force: true });
  await build(options);
}
