import { join } from 'node:path';
import RefreshPlugin from '@pmmmwh/react-refresh-webpack-plugin';
import webpack from 'webpack';
import DevServer from 'webpack-dev-server';
import { preset } from '../webpack/preset.mjs';
import { freePort } from './watch-server.mjs';

const HOST = '127.0.0.1';

const REFRESH_RUNTIME = /react-refresh[/\\]runtime(\.js)?$/;

/** The shell lends its refresh runtime, and each remote borrows it. */
function refreshSharing(name, { entry }) {
  if (name === 'shell') {
    return { entry: { main: [join(import.meta.dirname, 'share-refresh.cjs'), entry.main] } };
  }
  return {
    externals: async ({ request }) =>
      REFRESH_RUNTIME.test(request) ? 'var globalThis.ternRefresh' : undefined,
  };
}

async function serve(name, options) {
  const config = preset(name, { development: true });
  const compiler = webpack({
    ...config,
    ...refreshSharing(name, config),
    stats: 'errors-warnings',
    infrastructureLogging: { level: 'warn' },
    plugins: [...config.plugins, new RefreshPlugin({ overlay: false, library: name })],
  });
  const compiled = new Promise((resolve) => compiler.hooks.done.tap('ready', resolve));

  // Compression would hold back the event stream.
  await new DevServer(
    { host: HOST, hot: true, static: false, compress: false, ...options },
    compiler,
  ).start();
  await compiled;
  return `http://${HOST}:${options.port}`;
}

/** Serves the shell and these remotes with hot reload, in front of the server. Resolves to the URL. */
export async function serveBrowser({ remotes, port, serverUrl }) {
  const hot = {};

  for (const name of remotes) {
    const url = await serve(name, {
      port: await freePort(),
      headers: { 'access-control-allow-origin': '*' },
    });

    hot[name] = { hostApi: 1, entry: `${url}/entry.js`, preload: [] };
  }

  const listRemotes = (_request, response, next) =>
    fetch(`${serverUrl}/remotes.json`)
      .then(async (built) => response.json({ ...(await built.json()), ...hot }))
      .catch(next);

  return serve('shell', {
    port: port || (await freePort()),
    historyApiFallback: { disableDotRule: true },
    proxy: [
      {
        context: [
          '/api',
          '/auth',
          '/brand',
          '/data/',
          '/erddap',
          '/remotes',
          '/site.json',
          '/webcam',
        ],
        target: serverUrl,
      },
    ],
    setupMiddlewares: (middlewares) => [
      { path: '/remotes.json', middleware: listRemotes },
      ...middlewares,
    ],
  });
}
