const transform = {
  '\\.(m?js|tsx?)$': [
    '@swc/jest',
    { jsc: { target: 'es2022', transform: { react: { runtime: 'automatic' } } } },
  ],
};

/** Packages that ship only ES modules. The pattern allows for pnpm's `.pnpm/NAME@VERSION` folders. */
function transformOnly(packages) {
  return [`/node_modules/(?!\\.pnpm/|(${packages.join('|')})/)`];
}

const common = {
  transform,
  testPathIgnorePatterns: ['/node_modules/', '/dist/'],
  modulePathIgnorePatterns: ['/dist/', '/\\.tern/'],
};

export const rulesProject = {
  ...common,
  displayName: 'rules',
  testMatch: [
    '<rootDir>/(shared|shell|mfe-*)/src/**/*.test.ts',
    '<rootDir>/shared/tooling/**/*.test.ts',
  ],
  transformIgnorePatterns: transformOnly(['ol', 'rbush', 'quickselect']),
  setupFiles: ['<rootDir>/shared/tooling/jest/seed-properties.cjs'],
};

export const componentsProject = {
  ...rulesProject,
  displayName: 'components',
  testMatch: ['<rootDir>/(shared|shell|mfe-*)/src/**/*.test.tsx'],
  testEnvironment: 'jsdom',
  testEnvironmentOptions: { customExportConditions: ['node', 'require'] },
  setupFilesAfterEnv: ['<rootDir>/shared/tooling/jest/browser-gaps.cjs'],
};

export const serverProject = {
  ...common,
  displayName: 'server',
  // Looking a global up through Jest's sandbox makes numeric loops some 20 times slower.
  sandboxInjectedGlobals: ['Math', 'Number'],
  testMatch: ['<rootDir>/server/src/**/*.test.ts'],
  transformIgnorePatterns: transformOnly([
    '@better-auth',
    '@better-fetch',
    '@noble',
    '@opentelemetry',
    'better-auth',
    'better-call',
    'jose',
    'rou3',
    'content-disposition',
    'cookie',
    'p-limit',
    '@mapbox',
    '@maplibre',
    'pbf',
    'd3-array',
    'd3-contour',
    'internmap',
    'netcdfjs',
    'iobuffer',
    'yocto-queue',
    'fastify-type-provider-zod',
  ]),
  moduleNameMapper: { '/bundle-folder$': '<rootDir>/server/src/testing/bundle-folder.ts' },
  globalSetup: '<rootDir>/shared/tooling/jest/server-setup.mjs',
  setupFiles: rulesProject.setupFiles,
};
