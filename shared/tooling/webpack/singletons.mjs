import { readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { ROOT } from '../processes.mjs';

const SHARED = join(ROOT, 'shared/src');

/** What the shell needs to start, and so holds in its first files. */
const AT_START = [
  'react',
  'react/jsx-runtime',
  'react-dom',
  '@tern/shared/runtime',
  '@tern/shared/ui',
];

/** What the shell hands out when a page first asks, with the file of each. */
const ON_DEMAND = {
  '@tern/shared/chart': join(SHARED, 'chart/index.ts'),
  ...Object.fromEntries(
    readdirSync(join(SHARED, 'ui/on-demand'))
      .filter((file) => !file.includes('.test.'))
      .map((file) => [`@tern/shared/ui/${parse(file).name}`, join(SHARED, 'ui/on-demand', file)]),
  ),
};

// `hostApi` decides compatibility, so federation's own version ranges are off.
const ONE_COPY = { singleton: true, requiredVersion: false };

export function providedByShell(development) {
  const atStart = development ? [...AT_START, 'react/jsx-dev-runtime'] : AT_START;

  return Object.fromEntries([
    ...atStart.map((name) => [name, { ...ONE_COPY, version: '1.0.0', eager: true }]),
    ...Object.entries(ON_DEMAND).map(([name, file]) => [
      name,
      { ...ONE_COPY, version: '1.0.0', import: file },
    ]),
  ]);
}

export function takenFromShell(development) {
  return Object.fromEntries(
    Object.keys(providedByShell(development)).map((name) => [name, { ...ONE_COPY, import: false }]),
  );
}

const HOST_PACKAGES =
  /\/node_modules\/(@chakra-ui|@emotion|@tanstack|react|react-dom|react-router|react-router-dom|plotly\.js)\//;
const HOST_ENTRIES = /\/shared\/src\/(runtime|ui|chart)\//;

/** Whether a file is one of which only the shell may hold a copy. */
export function isSingletonCode(file) {
  const path = file.replaceAll('\\', '/');

  return HOST_PACKAGES.test(path) || HOST_ENTRIES.test(path);
}
