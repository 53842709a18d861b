import { contains, metersPerPixelAt, zoomAt } from '@tern/shared/basemap';
import type { GreatLake } from '@tern/shared/domain';
import { MIN_ZOOM, type Camera } from '@tern/shared/scene';
import { getCenter, getHeight, getWidth } from 'ol/extent';
import { fromLonLat, toLonLat, transformExtent } from 'ol/proj';

/** West, south, east and north, from the outlines of Natural Earth. */
const BOUNDS: Record<GreatLake | 'all', number[]> = {
  all: [-92.11, 41.39, -76.06, 49.03],
  'lake-erie': [-83.47, 41.39, -78.87, 42.9],
  'lake-huron': [-84.78, 43.02, -79.66, 46.34],
  'lake-michigan': [-88.04, 41.63, -84.78, 46.12],
  'lake-ontario': [-79.78, 43.19, -76.06, 44.28],
  'lake-superior': [-92.11, 46.42, -84.36, 49.03],
};

/** Ontario's view is centred on Toronto, wherever the window is wide enough to hold the lake so. */
const ONTARIO: Camera = { longitude: -79.347015, latitude: 43.65107, zoom: 8 };

/** Room for half a marker at each side, and for the top bar and the controls above and below. */
const MARGINS_PX = { width: 90, height: 340 };
const LEAST_ROOM_PX = 160;

/** A view of the whole lake in an open area of this size, clear of a legend at its left. */
export function lakeCamera(
  lake: GreatLake | 'all',
  widthPx: number,
  heightPx: number,
  legendPx = 0,
): Camera {
  const extent = transformExtent(BOUNDS[lake], 'EPSG:4326', 'EPSG:3857');
  const [x = 0, y = 0] = getCenter(extent);
  const box = { x, y, width: getWidth(extent), height: getHeight(extent) };
  const width = Math.max(widthPx - MARGINS_PX.width, LEAST_ROOM_PX);
  const height = Math.max(heightPx - MARGINS_PX.height, LEAST_ROOM_PX);

  if (lake === 'lake-ontario') {
    const [centerX = 0, centerY = 0] = fromLonLat([ONTARIO.longitude, ONTARIO.latitude]);
    const scale = metersPerPixelAt(ONTARIO.zoom);
    const seen = { x: centerX, y: centerY, width: width * scale, height: height * scale };

    if (contains(seen, box)) return ONTARIO;
  }

  const clearWidth = Math.max(width - legendPx, LEAST_ROOM_PX);
  const zoom = Math.max(zoomAt(Math.max(box.width / clearWidth, box.height / height)), MIN_ZOOM);
  const shift = ((width - clearWidth) / 2) * metersPerPixelAt(zoom);
  const [longitude = 0, latitude = 0] = toLonLat([x - shift, y]);

  return { longitude, latitude, zoom };
}
