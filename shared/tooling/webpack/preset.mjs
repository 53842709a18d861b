import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import CopyPlugin from 'copy-webpack-plugin';
import HtmlPlugin from 'html-webpack-plugin';
import CssPlugin from 'mini-css-extract-plugin';
import TerserPlugin from 'terser-webpack-plugin';
import { ROOT } from '../processes.mjs';
import { ROUTES_CHUNK, remotePlugin } from './remote-plugin.mjs';
import { providedByShell, takenFromShell } from './singletons.mjs';

const { resolve } = createRequire(import.meta.url);

const FEDERATION = { shareStrategy: 'loaded-first', dts: false, manifest: false, dev: false };

function shellParts(hash, development) {
  return {
    entry: { main: './src/main.tsx' },
    publicPath: '/',
    folder: 'assets/',
    plugins: [
      new ModuleFederationPlugin({
        ...FEDERATION,
        name: 'shell',
        shared: providedByShell(development),
        experiments: {
          provideExternalRuntime: true,
          optimization: { disableSnapshot: true, target: 'web' },
        },
      }),
      new CssPlugin({ filename: `assets/[name]${hash}.css` }),
      // A `template` path starts a child build, in which federation emits every singleton again.
      new HtmlPlugin({
        templateContent: readFileSync(join(ROOT, 'shell/src/index.html'), 'utf8'),
        minify: false,
      }),
      // `minimized` keeps the minifier off files that are served as they are.
      new CopyPlugin({ patterns: [{ from: 'public', info: { minimized: true } }] }),
    ],
  };
}

function remoteParts(name, hash, development) {
  const { tern } = JSON.parse(readFileSync(join(ROOT, name, 'package.json'), 'utf8'));
  const container = name.replace('-', '_');
  const hasPanels = existsSync(join(ROOT, name, 'src/panels.tsx'));

  return {
    entry: {},
    publicPath: 'auto',
    folder: '',
    plugins: [
      new ModuleFederationPlugin({
        ...FEDERATION,
        name: container,
        filename: `entry${hash}.js`,
        exposes: {
          './routes': { import: './src/routes.tsx', name: ROUTES_CHUNK },
          ...(hasPanels && { './panels': { import: './src/panels.tsx', name: 'panels' } }),
        },
        shared: takenFromShell(development),
        experiments: {
          externalRuntime: true,
          optimization: { disableSnapshot: true, target: 'web' },
        },
      }),
      remotePlugin({ name, container, hostApi: tern.hostApi }),
    ],
  };
}

/** The one webpack configuration, for the shell or for a remote. */
export function preset(name, { development = false } = {}) {
  const hash = development ? '' : '.[contenthash:10]';
  const parts =
    name === 'shell' ? shellParts(hash, development) : remoteParts(name, hash, development);
  const swc = {
    jsc: {
      target: 'es2022',
      transform: { react: { runtime: 'automatic', development, refresh: development } },
    },
  };

  return {
    name,
    mode: development ? 'development' : 'production',
    context: join(ROOT, name),
    target: ['web', 'es2022'],
    devtool: development ? 'cheap-module-source-map' : false,
    entry: parts.entry,
    output: {
      uniqueName: name,
      // A module whose shared part did not arrive must run again on Retry, not stay half made.
      strictModuleExceptionHandling: true,
      publicPath: parts.publicPath,
      filename: `${parts.folder}[name]${hash}.js`,
      chunkFilename: `${parts.folder}[name]${hash}.js`,
      assetModuleFilename: `${parts.folder}[name]${hash}[ext]`,
    },
    resolve: {
      extensions: ['.ts', '.tsx', '.js', '.mjs'],
      // Plotly's core asks for the styles of a map trace that we never register.
      alias: { 'maplibre-gl/dist/maplibre-gl.css': false },
    },
    module: {
      rules: [
        { test: /\.tsx?$/, loader: resolve('swc-loader'), options: swc },
        { test: /\.css$/, use: [CssPlugin.loader, resolve('css-loader')] },
        { test: /\.(woff2|svg|png)$/, type: 'asset/resource' },
      ],
    },
    optimization: {
      minimizer: [new TerserPlugin({ minify: TerserPlugin.swcMinify, parallel: false })],
    },
    cache: {
      type: 'filesystem',
      cacheDirectory: join(ROOT, 'node_modules/.cache/webpack'),
      version: Object.keys(providedByShell(development)).join(),
      buildDependencies: { config: [import.meta.filename, join(ROOT, 'pnpm-lock.yaml')] },
    },
    infrastructureLogging: { level: 'error' },
    performance: false,
    plugins: parts.plugins,
  };
}
