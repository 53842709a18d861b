import { useBrand, useIsMobile } from '@tern/shared/runtime';
import { DRAWER_ROOM, PLATFORM_ZOOM, homeCamera, type Camera, type Pin } from '@tern/shared/scene';
import { useState } from 'react';
import { lakeCamera } from '../view/lake-camera';
import type { Inset } from '../view/movement';
import { useMapState } from '../view/use-map-state';
import { useIsCompact } from './use-is-compact';

/** What the overlays' cards take from the right of a wide map. */
const CARD_PX = 412;
/** And the legend, from its left. */
const LEGEND_PX = 170;
/** A narrower map cannot spare the room for either. */
const ROOMY_PX = 800;
const WORLD_PX = 256;

/** Where the map looks when the URL does not say: at the linked platform or lake, or else at home. */
export function useFallbackCamera(
  isLanding: boolean,
  selected: Pin | undefined,
  inset: Inset,
): Camera {
  const brand = useBrand();
  const isMobile = useIsMobile();
  const isCompact = useIsCompact();
  const { lake, overlay } = useMapState();
  const [size] = useState({ widthPx: innerWidth, heightPx: innerHeight });
  // The omics card is tall, and Lake Erie's east end reaches into the corner of the usual one.
  const meetsCard =
    overlay === 'omics' || (lake === 'lake-erie' && size.widthPx - CARD_PX >= ROOMY_PX);
  const cardPx = meetsCard && !isMobile && inset.left === 0 ? CARD_PX : 0;
  const widthPx = Math.max(
    size.widthPx - (selected ? 0 : inset.left * DRAWER_ROOM) - cardPx / 2,
    1,
  );
  const home = homeCamera(brand.map, { ...size, widthPx, isMobile, isLanding });

  if (selected) {
    const { longitude, latitude } = selected.platform;

    return { longitude, latitude, zoom: Math.max(home.zoom, PLATFORM_ZOOM) };
  }

  const openPx = size.widthPx - inset.left - cardPx;
  const legendPx = isCompact || openPx < ROOMY_PX ? 0 : LEGEND_PX;
  const camera = lake ? lakeCamera(lake, openPx, size.heightPx - inset.bottom, legendPx) : home;
  const degreesPerPx = 360 / (WORLD_PX * 2 ** camera.zoom);

  return { ...camera, longitude: camera.longitude + (cardPx / 2) * degreesPerPx };
}
