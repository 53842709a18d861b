import { checkImport } from './boundaries.mjs';

test.each([
  ['mfe-map/src/a.ts', '../../mfe-console/src/routes', /reaches another/],
  ['mfe-new/src/a.ts', '@tern/shell', /Only @tern\/shared/],
  ['mfe-map/src/a.ts', '../../shared/src/runtime', /reaches another/],
  ['mfe-map/src/a.ts', '@chakra-ui/react', /@tern\/shared\/ui/],
  ['shell/src/a.ts', 'react-router-dom', /@tern\/shared\/runtime/],
  ['shared/src/api/a.ts', '@tanstack/react-query', /@tern\/shared\/runtime/],
  ['mfe-console/src/a.ts', 'plotly.js/lib/core', /@tern\/shared\/chart/],
  ['mfe-map/src/a.ts', '@tern/shared/contract', /zod/],
  ['mfe-map/src/a.ts', '@tern/shared/testing', /Only tests/],
  ['shared/src/platform/a.ts', '../runtime/bus', /private copy/],
  ['shared/src/runtime/a.ts', '@tern/shared/ui', /only the entries before/],
  ['shared/src/domain/a.ts', 'react', /pure rules/],
  ['server/src/app.ts', '@tern/shared/api', /only domain, contract and scene/],
  ['server/src/features/ingest/a.ts', '../observations/pack', /index\.ts/],
  ['server/src/features/platforms/a.ts', '../ingest', /only downward/],
  ['server/src/features/ingest/a.ts', '../brand-new', /only downward/],
  ['server/src/infra/a.ts', '../features/access', /infra may not/],
])('%s may not import %s', (file, source, reason) => {
  expect(checkImport(file, source)).toMatch(reason);
});

test.each([
  ['mfe-map/src/drawer/a.ts', '../markers/b', false],
  ['mfe-map/src/a.ts', '@tern/shared/ui/drawer', false],
  ['mfe-map/src/a.ts', '@tern/shared/contract', true],
  ['mfe-manage/src/ice/ice-form.tsx', '@tern/shared/contract', false],
  ['shared/src/ui/a.ts', '@chakra-ui/react', false],
  ['server/src/features/feeds/ndbc/a.ts', '../../ingest', false],
])('%s may import %s', (file, source, isTypeOnly) => {
  expect(checkImport(file, source, isTypeOnly)).toBeUndefined();
});
