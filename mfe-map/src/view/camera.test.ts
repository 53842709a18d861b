import { formatCoords, homeCamera, parseCoords } from '@tern/shared/scene';
import fc from 'fast-check';
import { withParameters } from './map-url';

test("coords are longitude, latitude and a zoom one less than OpenLayers'", () => {
  expect(parseCoords('-84.373,44.745,5')).toEqual({
    longitude: -84.373,
    latitude: 44.745,
    zoom: 6,
  });
  expect(parseCoords('0, 0, 7.5')).toEqual({ longitude: 0, latitude: 0, zoom: 8.5 });
});

test.each([
  null,
  '',
  ',,',
  '-84,44',
  '-84,44,',
  '-84,44,5,0',
  'a,b,c',
  '-84,44,5px',
  '0x10,44,5',
  '-84,44,Infinity',
  '-181,44,5',
  '-84,90,5',
  '-84,44,-1',
  '-84,44,21',
])('coords of %j are ignored', (text) => {
  expect(parseCoords(text)).toBeNull();
});

test('what is written reads back as the same text', () => {
  const between = (min, max) => fc.double({ min, max, noNaN: true });
  const cameras = fc.record({
    longitude: between(-180, 180),
    latitude: between(-85, 85),
    zoom: between(3, 21),
  });

  fc.assert(
    fc.property(cameras, (camera) => {
      const read = parseCoords(formatCoords(camera));

      expect(read.longitude).toBeCloseTo(camera.longitude, 3);
      expect(read.latitude).toBeCloseTo(camera.latitude, 3);
      expect(formatCoords(read)).toBe(formatCoords(camera));
    }),
  );
});

test('a changed address keeps other parameters, and any id survives it', () => {
  expect(withParameters('?lake=erie&platform=A', { platform: null, coords: '1,2,3' })).toBe(
    '/map?lake=erie&coords=1,2,3',
  );
  expect(withParameters('?platform=A', { platform: null })).toBe('/map');

  fc.assert(
    fc.property(fc.string(), (platform) => {
      expect(
        new URL(withParameters('', { platform }), 'http://tern').searchParams.get('platform'),
      ).toBe(platform);
    }),
  );
});

describe('the home view', () => {
  const map = {
    longitude: -84,
    latitude: 44,
    zoom: 5,
    longitudeMobile: -83,
    latitudeMobile: 43,
    zoomMobile: 4,
    landingLongitude: -82,
    landingLatitude: 42,
    landingZoom: 5.5,
    landingLongitudeMobile: -81,
    landingLatitudeMobile: 41,
  };
  const wide = { isMobile: false, isLanding: false, widthPx: 1024, heightPx: 900 };
  const phone = { ...wide, isMobile: true, widthPx: 390, heightPx: 844 };

  test("is the brand's for that screen", () => {
    expect(homeCamera(map, wide)).toEqual({ longitude: -84, latitude: 44, zoom: 6 });
    expect(homeCamera(map, phone)).toEqual({ longitude: -83, latitude: 43, zoom: 5 });
    expect(homeCamera(map, { ...phone, isLanding: true })).toEqual({
      longitude: -81,
      latitude: 41,
      zoom: 5,
    });
    expect(homeCamera(map, { ...wide, isLanding: true })).toEqual({
      longitude: -82,
      latitude: 42,
      zoom: 6.5,
    });
  });

  test('frames the same region in a smaller or a larger window', () => {
    expect(homeCamera(map, { ...phone, widthPx: 195 }).zoom).toBe(4);
    expect(homeCamera(map, { ...wide, widthPx: 2048, heightPx: 1400 }).zoom).toBe(7);
  });

  test('of one lake is not made closer', () => {
    expect(homeCamera({ ...map, zoom: 8 }, { ...wide, widthPx: 2048 }).zoom).toBe(9);
  });
});
