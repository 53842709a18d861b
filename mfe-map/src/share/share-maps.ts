import type { Camera } from '@tern/shared/scene';
import OlMap from 'ol/Map';
import { fromLonLat } from 'ol/proj';
import View from 'ol/View';
import { createMap } from '../view/create-map';
import { cameraOf, openArea, type Position } from '../view/movement';
import { WIDEST_FRAME, refit } from './shared-window';

export const PREVIEW_PX = 460;

/** In CSS pixels. It is enlarged to 800x666, so that its words can be read in a chat's preview. */
export const PICTURE_MAP = { width: 640, height: 533, scale: 1.25 } as const;

/** A phone's dialog is this much narrower than its window. */
const DIALOG_MARGINS_PX = 64;

/** A platform is shown with some of its shore. */
const PLATFORM_ZOOM = 7;

/** How much of a map's width a picture takes in. */
export function framedWidthPx(map: OlMap): number {
  const [, heightPx = 0] = map.getSize() ?? [];
  const widthPx = Math.min(openArea(map).width, heightPx * WIDEST_FRAME);

  return widthPx > 0 ? widthPx : PREVIEW_PX;
}

/** The dialog's map. It starts with the main map's view, or around a position. */
export function createPreviewMap(mainMap: OlMap, center: Position | undefined): OlMap {
  const map = createMap();
  const widthPx = Math.min(PREVIEW_PX, innerWidth - DIALOG_MARGINS_PX);
  const camera = refit(cameraOf(mainMap), framedWidthPx(mainMap), widthPx);
  const { longitude, latitude } = center ?? camera;

  map.getView().setCenter(fromLonLat([longitude, latitude]));
  map.getView().setZoom(center ? Math.max(camera.zoom, PLATFORM_ZOOM) : camera.zoom);
  // Its markers are only to look at.
  map.getOverlayContainer()?.setAttribute('inert', '');
  return map;
}

export function createPictureMap({ longitude, latitude, zoom }: Camera): OlMap {
  return new OlMap({
    controls: [],
    interactions: [],
    pixelRatio: PICTURE_MAP.scale,
    view: new View({ center: fromLonLat([longitude, latitude]), zoom }),
  });
}
