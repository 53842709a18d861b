import { readFileSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { SETTING_NAMES, readSettings, variableName } from '.';
import { describeUnknownSettings } from './unknown';

it('defaults to the demo on loopback, with no feeds', () => {
  expect(readSettings({})).toMatchObject({
    kind: 'demo',
    host: '127.0.0.1',
    port: 8080,
    feeds: [],
    dataDir: resolve('.tern/demo'),
  });
});

it.each(['live', 'empty'])('keeps %s data apart from the demo', (mode) => {
  expect(readSettings({ TERN_MODE: mode })).toMatchObject({
    kind: 'real',
    dataDir: resolve('.tern/real'),
  });
});

it('names the variables that are no setting, without their values', () => {
  const real = Object.fromEntries(SETTING_NAMES.map((name) => [variableName(name), '1']));
  const environment = { ...real, PATH: '/bin', TERN_TEST_SEED: '1' };

  expect(describeUnknownSettings(environment)).toBeUndefined();
  expect(describeUnknownSettings({ ...environment, TERN_SMPT_URL: 'secret', tern_port: '1' })).toBe(
    'Ignored, as Tern has no such setting: TERN_SMPT_URL, tern_port. See docs/settings.md.',
  );
});

it('prefers a flag to a variable, and takes an empty variable as unset', () => {
  const flags = { port: { flag: '--port', value: '0' } };

  expect(readSettings({ TERN_PORT: '9', TERN_HOST: '' }, flags)).toMatchObject({
    port: 0,
    host: '127.0.0.1',
  });
});

it.each([
  ['TERN_PORT', '65536'],
  ['TERN_PORT', '80.5'],
  ['TERN_RATE_LIMIT', '0'],
  ['TERN_MAX_JSON_BYTES', '10MB'],
  ['TERN_FEEDS', 'ndbc,nasa'],
  ['TERN_PUBLIC_URL', 'javascript:alert(1)'],
  ['TERN_PUBLIC_URL', 'https://example.org/lakes'],
  ['TERN_PUBLIC_URL', 'https://example.org?site=lakes'],
  ['TERN_DATABASE_URL', 'postgres://tern:open#sesame@db/tern'],
  ['TERN_SMTP_URL', 'smtps://tern:open/sesame@mail'],
  ['TERN_DATABASE_URL', 'mysql://tern:sesame@db/tern'],
  ['TERN_OPERATOR_TOKEN', 'sesame'],
])('refuses %s=%s by name, and does not repeat the value', (name, value) => {
  const read = () => readSettings({ [name]: value });

  expect(read).toThrow(new RegExp(`^${name} .+\\.$`));
  expect(read).not.toThrow(/sesame/);
});

it('refuses flags that would be ignored', () => {
  expect(() => readSettings({}, { feeds: { flag: '--feeds', value: 'ndbc' } })).toThrow('--live');
  expect(() => readSettings({}, { dataDir: { flag: '--data', value: '' } })).toThrow('--data');
});

it('has every setting in the manual', () => {
  const manual = readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((page) => readFileSync(`docs/${page}`, 'utf8'))
    .join();
  const missing = SETTING_NAMES.map(variableName).filter((name) => !manual.includes(`\`${name}\``));

  expect(missing).toEqual([]);
});
