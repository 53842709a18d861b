import { posix } from 'node:path';

/** The shared package's entries. Each imports only those before it. */
const SHARED_ORDER = [
  'domain',
  'contract',
  'scene',
  'runtime',
  'api',
  'ui',
  'page',
  'platform',
  'chart',
  'basemap',
  'testing',
];

/** The server's features, from the bottom up. Any other stands on top of them all. */
const FEATURE_LAYERS = [
  ['access'],
  ['platforms', 'parameters'],
  ['readers', 'quality', 'observations'],
  ['ingest'],
];

/** Libraries of which there must be one copy, and the entry that holds each. */
const HELD_BY = [
  [/^@(chakra-ui|emotion)\//, 'ui'],
  [/^(react-router|@tanstack\/)/, 'runtime'],
  [/^(react-)?plotly\.js/, 'chart'],
];

/** A file's place follows from its folder, so a new remote or feature needs no new rule. */
function placeOf(path) {
  const [pkg, src, first, second] = path.split('/');

  return {
    pkg,
    entry: pkg === 'shared' && src === 'src' ? first : undefined,
    feature: pkg === 'server' && first === 'features' ? second : undefined,
    isInfra: pkg === 'server' && first === 'infra',
    isSource: src === 'src',
    isTest: /\.test\.|\/testing(\/|$)/.test(path),
  };
}

function layerOf(feature) {
  const layer = FEATURE_LAYERS.findIndex((names) => names.includes(feature));

  return layer < 0 ? FEATURE_LAYERS.length : layer;
}

function checkFeatures(from, to, target) {
  if (!to.feature || to.feature === from.feature || from.isTest) return undefined;
  if (from.isInfra) return 'infra may not import a feature.';
  if (!/^server\/src\/features\/[^/]+(\/index)?$/.test(target)) {
    return `Import the feature ${to.feature} through its index.ts.`;
  }
  if (from.feature && layerOf(to.feature) > layerOf(from.feature)) {
    return `Features import only downward, and ${to.feature} stands above ${from.feature}.`;
  }
  return undefined;
}

function checkRelative(from, target) {
  const to = placeOf(target);

  if (to.pkg !== from.pkg)
    return 'A package reaches another only as @tern/shared/NAME, by a URL or by an event.';
  if (to.entry !== from.entry)
    return `Import this entry as @tern/shared/${to.entry}, or a remote gets a private copy.`;
  if (to.isTest && !from.isTest) return 'Only tests may import test code.';
  return checkFeatures(from, to, target);
}

function checkShared(from, entry, isTypeOnly, file) {
  if (from.pkg === 'server') {
    return ['domain', 'contract', 'scene'].includes(entry)
      ? undefined
      : 'The server imports only domain, contract and scene.';
  }
  if (from.isTest) return undefined;
  if (entry === 'testing') return 'Only tests may import test code.';
  if (from.entry && SHARED_ORDER.indexOf(entry) > SHARED_ORDER.indexOf(from.entry)) {
    return `${from.entry} may import only the entries before it: ${SHARED_ORDER.join(', ')}.`;
  }
  if (entry === 'contract' && !isTypeOnly && !file.endsWith('-form.tsx')) {
    return 'Schemas bring zod into the page. Use `import type`, except in a lazily loaded NAME-form.tsx.';
  }
  return undefined;
}

function checkLibrary(from, source, isTypeOnly) {
  if (from.isTest) return undefined;
  if (['domain', 'scene'].includes(from.entry))
    return `${from.entry} holds pure rules, and imports no package.`;

  const holder = HELD_BY.find(([pattern]) => pattern.test(source))?.[1];
  if (holder && holder !== from.entry && !isTypeOnly)
    return `Take this from @tern/shared/${holder}.`;
  return undefined;
}

/** Why a file, named from the project's root, may not make this import. Undefined if it may. */
export function checkImport(file, source, isTypeOnly = false) {
  const from = placeOf(file);

  if (!from.isSource) return undefined;
  if (source.startsWith('.')) return checkRelative(from, posix.join(posix.dirname(file), source));
  if (source.startsWith('@tern/shared/'))
    return checkShared(from, source.split('/')[2], isTypeOnly, file);
  if (source.startsWith('@tern/')) return 'Only @tern/shared may be imported by another package.';
  return checkLibrary(from, source, isTypeOnly);
}
