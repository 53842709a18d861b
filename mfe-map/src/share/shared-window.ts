import { formatCoords, parseCoords, type Camera } from '@tern/shared/scene';
import type { ParameterChanges } from '../view/map-url';

/** Width over height. The ends of a wider window are mostly under its panels. */
export const WIDEST_FRAME = 1.45;

/** The top bar, and a banner or a row of controls. */
const CHROME_PX = 110;
const WIDTH = /^[1-9]\d{1,3}$/;

/** The camera that shows the same breadth of the earth in a map of another width. */
export function refit(camera: Camera, fromPx: number, toPx: number): Camera {
  return { ...camera, zoom: camera.zoom + Math.log2(toPx / fromPx) };
}

/** The width that a shared link's zoom is meant for. */
export function windowWidthPx(): number {
  return Math.round(Math.min(innerWidth, Math.max(innerHeight - CHROME_PX, 200) * WIDEST_FRAME));
}

/** Turns a link's `coords` and `width` into the `coords` of the same area in this window. */
export function fitToWindow(query: URLSearchParams, widthPx: number): ParameterChanges {
  const camera = parseCoords(query.get('coords'));
  const width = query.get('width') ?? '';
  if (!camera || !WIDTH.test(width)) return { width: null };

  const coords = formatCoords(refit(camera, Number(width), widthPx));

  // Beyond the map's least or greatest zoom, the link's own stands.
  return parseCoords(coords) ? { coords, width: null } : { width: null };
}
