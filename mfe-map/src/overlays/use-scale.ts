import { bathymetryQuery } from '@tern/shared/api';
import { useIsMobile, useQuery, useStore } from '@tern/shared/runtime';
import { useMemo } from 'react';
import type { Overlay } from '../view/map-state';
import { isForecast } from './kinds';
import { COLD_SCALE, depthScale, forecastScale, type Scale } from './scales';
import { stretchesCold } from './use-cold-water';
import { useDepthUnit } from './use-units';

/** The colours that both the map and its legend use. */
export function useScale(overlay: Overlay | null, isCold: boolean): Scale | undefined {
  const isMobile = useIsMobile();
  const isStretched = useStore(stretchesCold) && isCold;
  const depthUnit = useDepthUnit();
  const { data } = useQuery({ ...bathymetryQuery(), enabled: overlay === 'bathy' });
  const maxMeters = overlay === 'bathy' && data?.tiles ? data.max_depth : undefined;

  return useMemo(() => {
    if (isStretched) return COLD_SCALE;
    if (isForecast(overlay)) return forecastScale(overlay, isMobile);
    return maxMeters === undefined ? undefined : depthScale(maxMeters, depthUnit.scale);
  }, [overlay, isStretched, isMobile, maxMeters, depthUnit]);
}
