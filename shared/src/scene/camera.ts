import type { Brand } from '@tern/shared/contract';
import { MAX_LATITUDE } from './zoom';

/** Where the map looks. `zoom` is OpenLayers', for 256 px tiles. */
export interface Camera {
  longitude: number;
  latitude: number;
  zoom: number;
}

/** Brands and URLs give zooms for 512 px tiles, as Mapbox does: one less than OpenLayers'. */
const ZOOM_OFFSET = 1;

export const MIN_ZOOM = 3;
export const MAX_ZOOM = 20 + ZOOM_OFFSET;

const DECIMAL = /^-?\d+(\.\d+)?$/;

/** Reads `longitude,latitude,zoom`. Anything else is null. */
export function parseCoords(text: string | null): Camera | null {
  const parts = text?.split(',').map((part) => part.trim()) ?? [];
  if (parts.length !== 3 || !parts.every((part) => DECIMAL.test(part))) return null;

  const [longitude = 0, latitude = 0, urlZoom = 0] = parts.map(Number);
  const zoom = urlZoom + ZOOM_OFFSET;
  const isOnEarth = Math.abs(longitude) <= 180 && Math.abs(latitude) <= MAX_LATITUDE;

  if (!isOnEarth || urlZoom < 0 || zoom > MAX_ZOOM) return null;
  return { longitude, latitude, zoom: Math.max(zoom, MIN_ZOOM) };
}

/** With as many decimals as it takes to place the centre within about a pixel. */
export function formatCoords({ longitude, latitude, zoom }: Camera): string {
  const decimals = zoom < 13 ? 4 : 6;
  const parts = [
    longitude.toFixed(decimals),
    latitude.toFixed(decimals),
    (zoom - ZOOM_OFFSET).toFixed(2),
  ];

  return parts.map(Number).join(',');
}

export interface Screen {
  isMobile: boolean;
  isLanding: boolean;
  widthPx: number;
  heightPx: number;
}

/** The windows for which a brand's zooms are meant. Others zoom to frame the same region. */
export const WIDE_WINDOW = { widthPx: 1024, heightPx: 680 };
export const PHONE_WINDOW = { widthPx: 390, heightPx: 390 };

/** A view as close as this holds one lake at most, and a larger window shows more of it instead. */
const ONE_LAKE_ZOOM = 7;

export function homeCamera(map: Brand['map'], screen: Screen): Camera {
  const meant = screen.isMobile ? PHONE_WINDOW : WIDE_WINDOW;
  const scale = Math.min(screen.widthPx / meant.widthPx, screen.heightPx / meant.heightPx);
  const at = (longitude: number, latitude: number, brandZoom: number): Camera => {
    const zoom = brandZoom + ZOOM_OFFSET;
    const fitted = Math.min(zoom + Math.log2(scale), Math.max(zoom, ONE_LAKE_ZOOM));

    return { longitude, latitude, zoom: Math.max(MIN_ZOOM, fitted) };
  };

  if (screen.isMobile && screen.isLanding) {
    return at(map.landingLongitudeMobile, map.landingLatitudeMobile, map.zoomMobile);
  }
  if (screen.isMobile) return at(map.longitudeMobile, map.latitudeMobile, map.zoomMobile);
  if (screen.isLanding) return at(map.landingLongitude, map.landingLatitude, map.landingZoom);
  return at(map.longitude, map.latitude, map.zoom);
}

/** Close enough to tell a platform from its neighbours, and far enough to know the shore. */
export const PLATFORM_ZOOM = 8;

/** A drawer, and a margin that keeps the outermost markers clear of it. */
export const DRAWER_ROOM = 1.25;

export const DRAWER_WIDTH_PX = 400;
export const COLLAPSED_SHEET_PX = 180;
export const LANDING_SHEET_PX = 232;
