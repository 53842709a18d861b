import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cellToLatLng, latLngToCell } from 'h3-js';
import { writeHdf5 } from '../../infra/netcdf/testing/write';
import { WORLD_METERS, toMercator } from '../../infra/raster/mercator';
import { readTile, topmostAt } from '../../infra/raster/testing/read-tile';
import { createTestApp, type TestApp } from '../../testing';

let site: TestApp;

beforeAll(async () => {
  site = await createTestApp();
});
afterAll(() => site.close());

const pathOf = (name: string) => join(site.services.settings.dataDir, name);
const summary = async () => (await site.get('/api/v1/bathymetry')).json();
const send = async (name: string, options = {}) =>
  (await site.post('/api/v1/bathymetry/imports', { path: pathOf(name), ...options })).json();

async function tileAt(z: number, longitude: number, latitude: number, template?: string) {
  const [east, north] = toMercator(longitude, latitude).map((meters) => meters / WORLD_METERS);
  const tile = { z, x: Math.floor((0.5 + east) * 2 ** z), y: Math.floor((0.5 - north) * 2 ** z) };
  const path = (template ?? (await summary()).tiles).replace(/{(.)}/g, (_, name) => tile[name]);
  const { rawPayload, headers } = await site.get(`/api/${path}`);
  const hexagons = readTile(rawPayload, 'bathymetry', tile);

  return { hexagons, headers, depth: topmostAt(hexagons, longitude, latitude)?.depth };
}

test('a site with no depths has no tiles', async () => {
  expect(await summary()).toMatchObject({ simulated: false, tiles: null, sources: [] });
});

test('an ASCII grid is read once it is known which way it counts', async () => {
  writeFileSync(
    pathOf('erie.asc'),
    'ncols 3\r\nnrows 1\r\nxllcorner -81.6\r\nyllcorner 42.1\r\ncellsize 0.1\r\n-20 -20 4\r\n',
  );

  expect((await send('erie.asc')).detail).toMatch(/^erie.asc: .*--positive/);
  expect(await send('erie.asc', { positive: 'up' })).toMatchObject({
    water_cells: 2,
    max_depth: 20,
  });
});

test.each([
  [0, 5],
  [5, 5],
  [6, 6],
  [7, 7],
  [8, 7],
  [9, 8],
  [10, 8],
  [11, 9],
  [12, 9],
  [13, 10],
])('zoom %i has H3 hexagons of level %i', async (zoom, level) => {
  const { hexagons, depth, headers } = await tileAt(zoom, -81.52, 42.15);
  const corners = hexagons[0].geometry.coordinates[0].slice(1);
  const [longitude, latitude] = [0, 1].map(
    (axis) => corners.reduce((sum, one) => sum + one[axis], 0) / 6,
  );
  const [cellLatitude, cellLongitude] = cellToLatLng(latLngToCell(latitude, longitude, level));

  expect([depth, corners.length]).toEqual([20, 6]);
  expect(Math.hypot(cellLatitude - latitude, cellLongitude - longitude)).toBeLessThan(
    360 / 2 ** zoom / 4096,
  );
  expect(headers['cache-control']).toContain('immutable');
});

test('land has no hexagons, and there is no tile off the map', async () => {
  expect((await tileAt(10, -81.32, 42.15)).depth).toBeUndefined();
  expect((await tileAt(10, 12, 50)).hexagons).toEqual([]);
  expect((await site.get('/api/v1/bathymetry/tiles/any/2/4/0.pbf')).statusCode).toBe(400);
  expect((await site.get('/api/v1/bathymetry/tiles/any/14/0/0.pbf')).json().detail).toContain(
    'at most 13',
  );
});

test('a newer grid covers an older one under a new address, until it is removed', async () => {
  const { tiles: before } = await summary();

  writeHdf5(pathOf('survey.nc'), {
    dimensions: { x: 2, y: 2 },
    variables: {
      x: { dimensions: ['x'], values: [-81.58, -81.56] },
      y: { dimensions: ['y'], values: [42.14, 42.16] },
      z: {
        type: 'short',
        dimensions: ['y', 'x'],
        attributes: { positive: 'down', scale_factor: 0.5 },
        values: [15, 15, 15, 15],
      },
    },
  });
  await send('survey.nc');

  expect((await tileAt(10, -81.57, 42.15)).depth).toBe(7.5);
  expect((await tileAt(10, -81.47, 42.15)).depth).toBe(20);
  expect((await tileAt(10, -81.57, 42.15, before)).headers['cache-control']).toBe(
    'public, no-cache',
  );

  await site.app.inject({
    method: 'DELETE',
    url: '/api/v1/bathymetry/imports/survey.nc',
    headers: site.operator.headers,
  });
  expect((await summary()).tiles).toBe(before);
  expect(await site.services.blobs.list('bathymetry/')).toHaveLength(1);
});
