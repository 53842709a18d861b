import { contains, metersPerPixelAt, zoomAt, type Box } from '@tern/shared/basemap';
import type { Camera } from '@tern/shared/scene';
import { boundingExtent, getCenter, getHeight, getWidth } from 'ol/extent';
import type OlMap from 'ol/Map';
import { unByKey } from 'ol/Observable';
import { fromLonLat, toLonLat } from 'ol/proj';

/** How much of the map a panel hides, in pixels. */
export interface Inset {
  left: number;
  bottom: number;
}

export interface Position {
  longitude: number;
  latitude: number;
}

/** Room for half a marker, and for the controls along the edges. */
const MARGIN_PX = 64;

function project({ longitude, latitude }: Position): number[] {
  return fromLonLat([longitude, latitude]);
}

function durationMs(): number {
  return matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 280;
}

/** The part of the map that no panel hides. */
export function openArea(map: OlMap, inset?: Inset): Box {
  const [, , bottomNow = 0, leftNow = 0] = map.getView().padding ?? [];
  const { left, bottom } = inset ?? { left: leftNow, bottom: bottomNow };
  const [width = 0, height = 0] = map.getSize() ?? [];

  return {
    x: (left + width) / 2,
    y: (height - bottom) / 2,
    width: width - left,
    height: height - bottom,
  };
}

/**
 * What the drawer or the collapsed sheet hides. A sheet over the whole map does not count, as the
 * map is not drawn again when it leaves.
 */
export function hiddenAreas(map: OlMap): Box[] {
  const open = openArea(map);
  const [width = 0, height = 0] = map.getSize() ?? [];
  const [left, bottom] = [width - open.width, height - open.height];

  return [
    { x: left / 2, y: height / 2, width: left, height },
    { x: width / 2, y: height - bottom / 2, width, height: bottom },
  ];
}

/** Its centre is that of the open area. */
export function cameraOf(map: OlMap): Camera {
  const view = map.getView();
  const [longitude = 0, latitude = 0] = toLonLat(view.getCenter() ?? [0, 0]);

  return { longitude, latitude, zoom: view.getZoom() ?? 0 };
}

/** Glides there, or jumps if the map has not looked anywhere yet. */
export function moveTo(map: OlMap, camera: Camera): void {
  const view = map.getView();

  view.cancelAnimations();
  view.animate({ center: project(camera), zoom: camera.zoom, duration: durationMs() });
}

/** Unlike `movestart`, it also tells of a move that is under way. Returns the way to stop. */
export function onViewChange(map: OlMap, listener: () => void): () => void {
  const keys = [
    ...map.getView().on(['change:center', 'change:resolution'], listener),
    map.on('change:size', listener),
  ];

  return () => unByKey(keys);
}

export function zoomBy(map: OlMap, levels: number): void {
  const view = map.getView();

  view.animate({
    zoom: view.getConstrainedZoom((view.getZoom() ?? 0) + levels),
    duration: durationMs(),
  });
}

/**
 * The same camera if the position is well inside the area, and above the controls at its foot.
 * Otherwise one centred on it.
 */
export function revealing(camera: Camera, position: Position, area: Box, footPx = 0): Camera {
  const [centerX = 0, centerY = 0] = project(camera);
  const [x = 0, y = 0] = project(position);
  const scale = metersPerPixelAt(camera.zoom);
  const spot = {
    x: area.x + (x - centerX) / scale,
    y: area.y - (y - centerY) / scale + footPx / 2,
    width: 2 * MARGIN_PX,
    height: MARGIN_PX + footPx,
  };

  return contains(area, spot)
    ? camera
    : { ...camera, longitude: position.longitude, latitude: position.latitude };
}

/** The closest camera that has every position well inside the area. */
export function framing(positions: readonly Position[], area: Box): Camera {
  const extent = boundingExtent(positions.map(project));
  const [longitude = 0, latitude = 0] = toLonLat(getCenter(extent));
  const room = (sidePx: number): number => Math.max(sidePx * 0.7 - MARGIN_PX, MARGIN_PX);
  const scale = Math.max(
    getWidth(extent) / room(area.width),
    getHeight(extent) / room(area.height),
  );

  return { longitude, latitude, zoom: zoomAt(scale) };
}
