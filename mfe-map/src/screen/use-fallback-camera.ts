import { useBrand, useIsMobile } from '@tern/shared/runtime';
import { DRAWER_ROOM, PLATFORM_ZOOM, homeCamera, type Camera, type Pin } from '@tern/shared/scene';
import { useState } from 'react';
import { lakeCamera } from '../view/lake-camera';
import type { Inset } from '../view/movement';
import { useMapState } from '../view/use-map-state';

/** What the omics card takes from the right of a wide map. */
const CARD_PX = 412;
const WORLD_PX = 256;

/** Where the map looks when the URL does not say: at the linked platform or lake, or else at home. */
export function useFallbackCamera(
  isLanding: boolean,
  selected: Pin | undefined,
  inset: Inset,
): Camera {
  const brand = useBrand();
  const isMobile = useIsMobile();
  const { lake, overlay } = useMapState();
  const [size] = useState({ widthPx: innerWidth, heightPx: innerHeight });
  const cardPx = overlay === 'omics' && !isMobile && inset.left === 0 ? CARD_PX : 0;
  const widthPx = Math.max(
    size.widthPx - (selected ? 0 : inset.left * DRAWER_ROOM) - cardPx / 2,
    1,
  );
  const home = homeCamera(brand.map, { ...size, widthPx, isMobile, isLanding });

  if (selected) {
    const { longitude, latitude } = selected.platform;

    return { longitude, latitude, zoom: Math.max(home.zoom, PLATFORM_ZOOM) };
  }

  const camera = lake
    ? lakeCamera(lake, size.widthPx - inset.left - cardPx, size.heightPx - inset.bottom)
    : home;
  const degreesPerPx = 360 / (WORLD_PX * 2 ** camera.zoom);

  return { ...camera, longitude: camera.longitude + (cardPx / 2) * degreesPerPx };
}
