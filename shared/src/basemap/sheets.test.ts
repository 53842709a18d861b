import Polygon from 'ol/geom/Polygon';
import { fromLonLat } from 'ol/proj';
import { readFileSync } from 'node:fs';
import { NAMED_LAKES } from './lake-names';
import { unpack } from './sheets';
import { pensFor } from './styles';

const [lakes, land, detail] = ['lakes', 'land', 'detail'].map((name) =>
  JSON.parse(readFileSync(`shell/public/basemap/${name}.json`, 'utf8')),
);

const { shapes, stepMeters } = lakes.layers.find(({ kind }) => kind === 'lake');
const shores = shapes.map(
  ([shore]) => new Polygon(unpack(shore, stepMeters), 'XY', [shore.length]),
);

test('every layer of the committed sheets has a way to be drawn', () => {
  const layers = [lakes, land, detail].flatMap((sheet) => sheet.layers);

  expect(layers.filter((layer) => !pensFor(layer)?.length).map(({ kind }) => kind)).toEqual([]);
});

test.each(NAMED_LAKES)('the name $name stands on the water', ({ anchors }) => {
  expect(
    anchors.filter(({ x, y }) => !shores.some((shore) => shore.intersectsCoordinate([x, y]))),
  ).toEqual([]);
});

test.each([
  ['Chicago', -87.65, 41.85, land],
  ['Put-in-Bay', -82.82, 41.65, detail],
])('%s is named once, in its place', (name, longitude, latitude, sheet) => {
  const [east, north] = fromLonLat([longitude, latitude]);
  const found = sheet.towns.filter(([town]) => town === name);

  expect(found).toHaveLength(1);
  expect(Math.hypot(found[0][1] * 100 - east, found[0][2] * 100 - north)).toBeLessThan(3000);
});
