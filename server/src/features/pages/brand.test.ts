import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SWITCHES } from '@tern/shared/domain';
import { loadBrand } from './brand';
import { contrastWarnings } from './contrast';

const BUILT_IN = join(__dirname, '../../../../shell/brands');
const folder = mkdtempSync(join(tmpdir(), 'tern-brand-'));
const manual = readFileSync('docs/branding.md', 'utf8');
const good = readFileSync(join(BUILT_IN, 'tern/brand.json'), 'utf8');
const tern = loadBrand('tern', BUILT_IN).brand;

beforeAll(() => cpSync(join(BUILT_IN, 'tern'), folder, { recursive: true }));
afterAll(() => rmSync(folder, { recursive: true }));

function load(content) {
  writeFileSync(join(folder, 'brand.json'), content);
  return loadBrand(folder, BUILT_IN).brand;
}

test("the manual's shortest brand gets Tern's look and its own name", () => {
  expect(load(/```json\n(.*?)```/s.exec(manual)![1])).toMatchObject({
    title: 'Bay Watch',
    icons: { favicon: 'logo.svg' },
    colors: tern.colors,
    labels: { platforms: 'Bay Watch Platforms' },
    map: { zoomMobile: 3.8, parameterColors: tern.map.parameterColors },
    switches: { ...tern.switches, unreleasedFeatures: false },
  });
});

test('the manual names every field', () => {
  const fields = (value) =>
    value?.constructor === Object
      ? Object.entries(value).flatMap(([key, inner]) => [key, ...fields(inner)])
      : [];
  const isNamed = (field) => new RegExp(`[\`.]${field}[\`.]`).test(manual);

  expect(fields(JSON.parse(good)).filter((field) => !isNamed(field))).toEqual([]);
});

test('Tern has every switch on, and Erie Network is a regional network', () => {
  const erie = loadBrand('erie-network', BUILT_IN).brand;

  expect(SWITCHES.filter((name) => !tern.switches[name])).toEqual([]);
  expect(erie.filters).toEqual({ organizationId: 34, defaultLake: 'lake-erie', isNest: true });
  expect(erie.map.zoom).toBe(8.2);
  expect([tern, erie].flatMap(({ colors }) => contrastWarnings(colors))).toEqual([]);
});

test('a short list of line colours is filled to 30, with none twice', () => {
  const map = { parameterColors: ['#a02c7d', '#123456'] };
  const colors = load(JSON.stringify({ ...tern, map })).map.parameterColors;

  expect(colors.slice(0, 3)).toEqual(['#A02C7D', '#123456', '#0B5C8A']);
  expect(new Set(colors).size).toBe(30);
});

test('a colour that is hard to read is named', () => {
  expect(contrastWarnings({ ...tern.colors, paper: '#FFFFFF', accent: '#777777' })).toEqual([
    "The brand's colors.accent has a contrast of 4.4:1 on colors.paper. Text needs 4.5:1.",
  ]);
});

test.each(['utf8', 'utf16le'])('opens as Windows saves it, in %s', (encoding) => {
  expect(load(Buffer.from(`\uFEFF${good.replaceAll('\n', '\r\n')}`, encoding))).toEqual(tern);
});

test.each([
  ['#0B5C8A', 'blue', 'colors.primary: must be a color'],
  ['#1B8A6B', 'green', 'map.parameterColors.1: must be a color'],
  ['"name": "Tern",', '', 'name: is required'],
  ['"tern"', '"My Tern"', 'slug: must be lower-case words'],
  ['"logo.svg"', '"../logo.svg"', 'icons.logo: must be the name of a file'],
  ['"logo.svg"', '"gone.svg"', 'icons.logo: the folder has no file gone.svg'],
  ['"Figtree"', '"Figtre"', 'fonts.body: must be one of'],
  ['"zoomMobile"', '"zoomPhone"', 'map.zoomPhone: there is no such field'],
  ['44.745', '447.45', 'map.latitude: must be at most 90'],
  ['44.745', '"44.745"', 'map.latitude: must be a number'],
  ['"isNest": false', '"isNest": 0', 'filters.isNest: must be true or false'],
  ['"name": "Tern",', '"name": "Tern",,', 'in line 2'],
  ['"isNest": false', '"isNest": true', 'filters.organizationId: must be set when isNest'],
  ['"defaultLake": null', '"defaultLake": "Erie"', 'filters.defaultLake: must be one of lake-erie'],
  ['"webcam": true', '"webcam": "yes"', 'switches.webcam: must be true or false'],
  ['"webcam": true', '"webcam": yes', 'is not valid JSON'],
])('with %s changed to %s, one line names the cause', (from, to, cause) => {
  const read = () => load(good.replace(from, to));

  expect(read).toThrow(cause);
  expect(read).not.toThrow('\n');
});

test('a brand may be named by its brand.json', () => {
  expect(loadBrand(join(BUILT_IN, 'tern/brand.json'), BUILT_IN).brand).toEqual(tern);
});

test('an unknown brand is answered with the choices', () => {
  expect(() => loadBrand('erie', BUILT_IN)).toThrow('Choose erie-network, tern, or a folder');
});
