import { revealing } from './movement';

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
