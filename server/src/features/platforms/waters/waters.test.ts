import fc from 'fast-check';
import { existsSync, readFileSync } from 'node:fs';
import { distanceToLakeKm, nearestWater } from '.';

describe('nearestWater', () => {
  test.each([
    ['the middle of Superior', 47.6, -87, 'lake-superior'],
    ['Whitefish Bay', 46.6, -84.75, 'lake-superior'],
    ['Green Bay', 44.9, -87.6, 'lake-michigan'],
    ['Georgian Bay', 45.3, -80.9, 'lake-huron'],
    ['Saginaw Bay', 43.9, -83.6, 'lake-huron'],
    ['the western basin of Erie', 41.8, -83.1, 'lake-erie'],
    ['the middle of Ontario', 43.6, -77.8, 'lake-ontario'],
    ['St. Clair', 42.45, -82.7, 'lake-st-clair'],
    ['Simcoe', 44.45, -79.38, 'lake-simcoe'],
    ['Nipissing', 46.27, -79.75, 'lake-nipissing'],
  ])('is at no distance in %s', (_, latitude, longitude, bodyOfWater) => {
    expect(nearestWater(latitude, longitude)).toEqual({ bodyOfWater, distanceKm: 0 });
    expect(distanceToLakeKm(latitude, longitude)).toBe(0);
  });

  test.each([
    ['Sault Ste. Marie', 46.5, -84.35, 'st-marys-river'],
    ['Neebish Island', 46.28, -84.18, 'st-marys-river'],
    ['Marine City', 42.72, -82.49, 'st-clair-river'],
    ['Wyandotte', 42.21, -83.15, 'detroit-river'],
    ['Belle Isle', 42.34, -82.98, 'detroit-river'],
    ['Tonawanda', 43.02, -78.88, 'niagara-river'],
    ['Lewiston', 43.17, -79.04, 'niagara-river'],
    ['Clayton', 44.24, -76.09, 'st-lawrence-river'],
    ['Brockville', 44.59, -75.68, 'st-lawrence-river'],
  ])('names the river at %s', (_, latitude, longitude, bodyOfWater) => {
    expect(nearestWater(latitude, longitude)?.bodyOfWater).toBe(bodyOfWater);
    expect(distanceToLakeKm(latitude, longitude)).toBeGreaterThan(0);
  });

  test('measures from land to the shore', () => {
    // O'Hare airport is about 19 km from the beach at Evanston.
    const water = nearestWater(41.98, -87.9);

    expect(water?.bodyOfWater).toBe('lake-michigan');
    expect(Math.abs((water?.distanceKm ?? 0) - 19)).toBeLessThan(2);
  });

  test('counts an island as land', () => {
    expect(distanceToLakeKm(48, -88.83)).toBeGreaterThan(1);
  });

  test.each([
    ['Lansing', 42.73, -84.55],
    ['Lake Champlain', 44.5, -73.33],
    ['the Atlantic', 40.5, -69.25],
    ['the Indian Ocean', -44, 96],
  ])('finds nothing near %s', (_, latitude, longitude) => {
    expect(nearestWater(latitude, longitude)).toBeNull();
  });

  test('never puts a lake nearer than the nearest water', () => {
    const within = (min, max) => fc.double({ min, max, noNaN: true });

    fc.assert(
      fc.property(within(40, 50), within(-93, -74), (latitude, longitude) => {
        const waterKm = nearestWater(latitude, longitude)?.distanceKm ?? 35;

        expect(distanceToLakeKm(latitude, longitude)).toBeGreaterThanOrEqual(waterKm);
      }),
      { numRuns: 25 },
    );
  });
});

const STATION_INDEX = '../shared/data/ndbc/realtime2-index.csv';

(existsSync(STATION_INDEX) ? test : test.skip)('every real NDBC station has a water', () => {
  const positions = [...readFileSync(STATION_INDEX, 'utf8').matchAll(/,(4\d\.?\d*),(-[\d.]+),/g)];

  expect(positions).toHaveLength(162);
  expect(positions.filter(([, north, east]) => !nearestWater(+north, +east))).toEqual([]);
});
