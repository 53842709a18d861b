import { unpack } from '@tern/shared/scene';
import Polygon from 'ol/geom/Polygon';
import { fromLonLat } from 'ol/proj';
import { readFileSync } from 'node:fs';
import { NAMED_LAKES } from './lake-names';
import { pensFor } from './styles';

const [lakes, land, detail] = ['lakes', 'land', 'detail'].map((name) =>
  JSON.parse(readFileSync(`shell/public/basemap/${name}.json`, 'utf8')),
);

const { shapes, stepMeters } = lakes.layers.find(({ kind }) => kind === 'lake');
const waters = shapes.map((rings) => {
  let end = 0;
  const ends = rings.map((ring) => (end += ring.length));

  return new Polygon(
    rings.flatMap((ring) => unpack(ring, stepMeters)),
    'XY',
    ends,
  );
});

const isOnLand = ({ x, y }) => !waters.some((water) => water.intersectsCoordinate([x, y]));

test('every layer of the committed sheets has a way to be drawn', () => {
  const layers = [lakes, land, detail].flatMap((sheet) => sheet.layers);

  expect(layers.filter((layer) => !pensFor(layer)?.length).map(({ kind }) => kind)).toEqual([]);
});

test.each(NAMED_LAKES)('the name $name stands on the water', ({ anchors }) => {
  expect(anchors.filter(isOnLand)).toEqual([]);
});

test('no band of shading lies on land', () => {
  const samples = lakes.layers
    .filter(({ kind }) => kind === 'shade')
    .flatMap((layer) => layer.shapes.map(([ring]) => unpack(ring, layer.stepMeters)))
    .flatMap((flat) =>
      [0, 0.25, 0.5, 0.75].map((share) => flat.slice(2 * Math.floor((share * flat.length) / 2))),
    )
    .map(([x, y]) => ({ x, y }));

  expect(samples.filter(isOnLand)).toEqual([]);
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
