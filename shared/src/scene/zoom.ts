/** Web Mercator's circumference, 40,075 km, over one 256 px tile. */
const METERS_PER_PIXEL_AT_ZOOM_0 = 156_543.033_928_040_97;

export function zoomAt(metersPerPixel: number): number {
  return Math.log2(METERS_PER_PIXEL_AT_ZOOM_0 / metersPerPixel);
}

export function metersPerPixelAt(zoom: number): number {
  return METERS_PER_PIXEL_AT_ZOOM_0 / 2 ** zoom;
}

const EARTH_RADIUS_METERS = 6_378_137;

/** Web Mercator ends here. */
export const MAX_LATITUDE = 85;

/** In Web Mercator metres. A pole would be infinitely far, so it lies on the map's edge. */
export function toMercator(at: { longitude: number; latitude: number }): { x: number; y: number } {
  const latitude = Math.max(-MAX_LATITUDE, Math.min(at.latitude, MAX_LATITUDE));

  return {
    x: (EARTH_RADIUS_METERS * Math.PI * at.longitude) / 180,
    y: EARTH_RADIUS_METERS * Math.log(Math.tan((Math.PI * (latitude + 90)) / 360)),
  };
}
