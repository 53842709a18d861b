import { shareAddress } from './share-address';

const camera = { longitude: -86.5, latitude: 43, zoom: 8 };

test('the link keeps the filters, and takes the view and the time of the dialog', () => {
  const search =
    'coords=0,0,5&lake=erie&status=active&tags=platforms:buoy,overlay:omics&paths=off&time=2020-01-01T00:00Z';
  const time = Date.parse('2026-07-01T14:00Z') / 1000;

  expect(
    shareAddress(search, { camera, widthPx: 390, overlay: 'wind_current', time, platform: 'A&B' }),
  ).toBe(
    '/map?coords=-86.5,43,7&width=390&platform=A%26B&lake=erie&status=active' +
      '&tags=platforms:buoy,overlay:wind_current&paths=off&time=2026-07-01T14:00Z',
  );
});

test("the link holds nothing of the sharer's own", () => {
  const search =
    'favorites=1&view=3&editing=1&platform=P1&favorite_platform=P2&share=a&reading=wave';

  expect(
    shareAddress(search, {
      camera,
      widthPx: 390,
      overlay: 'surface_water_temperature',
      time: null,
      platform: null,
    }),
  ).toBe('/map?coords=-86.5,43,7&width=390');
});
