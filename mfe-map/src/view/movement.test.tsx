import { overlaps } from '@tern/shared/scene';
import View from 'ol/View';
import BaseObject from 'ol/Object';
import { hiddenAreas, onViewChange, revealing } from './movement';

const camera = { longitude: -87, latitude: 44, zoom: 6 };
const area = { x: 195, y: 290, width: 390, height: 580 };

test.each([
  [45, 240, 44],
  [42, 0, 44],
  [42, 240, 42],
])(
  'to show latitude %i over %i px of controls, the map looks at %i',
  (latitude, footPx, center) => {
    expect(revealing(camera, { longitude: -87, latitude }, area, footPx).latitude).toBe(center);
  },
);

test.each([
  ['no panel', [0, 0, 0, 0], []],
  ['a drawer', [0, 0, 0, 400], ['Duluth', 'Chicago']],
  ['a sheet', [0, 0, 180, 0], ['Chicago', 'Erie']],
])('with %s, only the names under it are hidden', (_, padding, expected) => {
  const map = { getView: () => ({ padding }), getSize: () => [800, 600] };
  const towns = { Duluth: [100, 100], Sudbury: [700, 100], Chicago: [100, 500], Erie: [700, 500] };
  const isHidden = ([x, y]) =>
    hiddenAreas(map).some((box) => overlaps(box, { x, y, width: 50, height: 16 }));

  expect(Object.keys(towns).filter((name) => isHidden(towns[name]))).toEqual(expected);
});

test('a move is told of though it began earlier, until the watching stops', () => {
  const view = new View({ center: [0, 0], zoom: 6 });
  const map = Object.assign(new BaseObject(), { getView: () => view });
  const listener = jest.fn();

  view.beginInteraction();
  view.setCenter([1, 0]);
  const stop = onViewChange(map, listener);

  view.setCenter([2, 0]);
  view.setZoom(7);
  map.set('size', [390, 844]);
  stop();
  view.setCenter([3, 0]);
  expect(listener).toHaveBeenCalledTimes(3);
});
