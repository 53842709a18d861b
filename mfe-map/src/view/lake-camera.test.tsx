import { lakeCamera } from './lake-camera';
import { revealing } from './movement';

const DULUTH = { longitude: -92.08, latitude: 46.78 };
const TOLEDO = { longitude: -83.47, latitude: 41.69 };
const KINGSTON = { longitude: -76.48, latitude: 44.23 };

test.each([
  ['lake-superior', DULUTH],
  ['lake-ontario', KINGSTON],
  ['all', DULUTH],
  ['all', KINGSTON],
])('the view of %s holds its far end, beside a drawer too', (lake, port) => {
  for (const width of [390, 936, 1440]) {
    const camera = lakeCamera(lake, width, 844);
    // `revealing` keeps a margin, which this area gives back.
    const area = { x: 0, y: 0, width: width + 128, height: 844 };

    expect(revealing(camera, port, area)).toBe(camera);
  }
});

test.each([
  ['lake-superior', DULUTH],
  ['lake-erie', TOLEDO],
])('the view of %s keeps its west end clear of the legend', (lake, port) => {
  for (const width of [936, 1440]) {
    const { longitude, zoom } = lakeCamera(lake, width, 816, 170);
    const fromLeftPx = width / 2 + ((port.longitude - longitude) / 360) * 256 * 2 ** zoom;

    expect(fromLeftPx).toBeGreaterThan(170 + 40);
  }
});

test('a wide window looks at Lake Ontario from Toronto', () => {
  expect(lakeCamera('lake-ontario', 1440, 900, 170)).toEqual({
    longitude: -79.347015,
    latitude: 43.65107,
    zoom: 8,
  });
});
