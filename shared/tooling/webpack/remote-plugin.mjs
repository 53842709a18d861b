import webpack from 'webpack';
import { isSingletonCode } from './singletons.mjs';

const NAME = 'TernRemote';
export const ROUTES_CHUNK = 'routes';

function refuseSingletons(compilation, modules) {
  const copy = [...modules].find((module) => module.resource && isSingletonCode(module.resource));
  if (!copy) return;

  const importer = compilation.moduleGraph.getIssuer(copy)?.resource;
  compilation.errors.push(
    new webpack.WebpackError(
      `A remote may not hold its own copy of ${copy.resource} (imported by ${importer}). ` +
        'Import it through @tern/shared/NAME.',
    ),
  );
}

/** Fails a remote that holds singleton code, and writes the `remote.json` that describes it. */
export function remotePlugin({ name, container, hostApi }) {
  return (compiler) => {
    compiler.hooks.thisCompilation.tap(NAME, (compilation) => {
      const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_REPORT;

      compilation.hooks.finishModules.tap(NAME, (modules) =>
        refuseSingletons(compilation, modules),
      );
      compilation.hooks.processAssets.tap({ name: NAME, stage }, () => {
        const scripts = (group) =>
          (compilation.namedChunkGroups.get(group)?.getFiles() ?? []).filter(
            (file) => file.endsWith('.js') && !file.includes('.hot-update.'),
          );
        const manifest = {
          name,
          hostApi,
          entry: scripts(container)[0],
          preload: scripts(ROUTES_CHUNK),
          files: Object.keys(compilation.assets).sort(),
        };

        compilation.emitAsset(
          'remote.json',
          new webpack.sources.RawSource(JSON.stringify(manifest)),
        );
      });
    });
  };
}
