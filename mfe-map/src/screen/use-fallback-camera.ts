import { useBrand, useIsMobile } from '@tern/shared/runtime';
import { useState } from 'react';
import type { Pin } from '../markers/pins';
import { homeCamera, type Camera } from '../view/camera';
import { panelInset } from './panel';

/** Close enough to tell a platform from its neighbours, and far enough to know the shore. */
const PLATFORM_ZOOM = 8;

/** The appeal's drawer, and a margin that keeps the outermost markers clear of it. */
const LANDING_ROOM = 1.25;

/** Where the map looks when the URL does not say: at the linked platform, or the brand's home. */
export function useFallbackCamera(isLanding: boolean, selected: Pin | undefined): Camera {
  const brand = useBrand();
  const isMobile = useIsMobile();
  const [size] = useState({ widthPx: innerWidth, heightPx: innerHeight });
  const widthPx = size.widthPx - (isLanding ? panelInset(isMobile).left * LANDING_ROOM : 0);
  const home = homeCamera(brand.map, { ...size, widthPx, isMobile, isLanding });

  if (!selected) return home;

  const { longitude, latitude } = selected.platform;
  return { longitude, latitude, zoom: Math.max(home.zoom, PLATFORM_ZOOM) };
}
