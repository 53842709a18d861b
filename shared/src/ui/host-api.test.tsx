import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brand as brandFile } from '@tern/shared/contract';
import { BUS_EVENTS, HOST_API } from '@tern/shared/runtime';
import { LAYER_STYLES, TEXT_STYLES, themeTokens } from './tokens';

// Plotly needs a real browser to load, and only the names that the entry exports matter here.
jest.mock('plotly.js/lib/core', () => ({ register() {} }), { virtual: true });

const ON_DEMAND = readdirSync(join(__dirname, 'on-demand'))
  .filter((file) => !file.includes('.test.'))
  .map((file) => `ui/${file.split('.')[0]}`);
const brand = brandFile.parse({ name: 'Any', slug: 'any', icons: { logo: 'logo.svg' } });
const recordPath = (version) => join(__dirname, `host-api/${version}.txt`);
const readRecord = (version) => readFileSync(recordPath(version), 'utf8').trim().split('\n');

async function offered() {
  const named = (label, record) => Object.keys(record).map((name) => `${label} ${name}`);
  const entries = await Promise.all(
    ['runtime', 'ui', 'chart', ...ON_DEMAND].map(async (entry) =>
      named(entry, await import(`@tern/shared/${entry}`)),
    ),
  );

  return [
    ...entries.flat(),
    ...named('event', BUS_EVENTS),
    ...named('textStyle', TEXT_STYLES),
    ...named('layerStyle', LAYER_STYLES),
    ...Object.entries(themeTokens(brand)).flatMap(([group, tokens]) => named(group, tokens)),
  ].sort();
}

test('what the shell offers remotes changes only with HOST_API', async () => {
  const now = await offered();

  // After raising HOST_API, run this once to record the new version, and commit the file.
  if (!existsSync(recordPath(HOST_API)) && !process.env.CI)
    writeFileSync(recordPath(HOST_API), `${now.join('\n')}\n`);

  expect(now).toEqual(readRecord(HOST_API));
  for (let version = 1; version < HOST_API; version++) {
    expect(now).toEqual(expect.arrayContaining(readRecord(version)));
  }
});
