import { useClock } from '@tern/shared/runtime';
import type OlMap from 'ol/Map';
import { useEffect, useEffectEvent } from 'react';
import { framing, moveTo, openArea } from '../view/movement';
import { sourcesOf, type Nearby } from './nearest';
import type { Origin } from './use-origin';

/** Any closer, and the shore is no longer recognizable. */
const CLOSEST_ZOOM = 10;

/**
 * Shows each new origin with its readings' sources. While another panel covers Near me, the map is
 * that panel's to move.
 */
export function useFraming(
  map: OlMap,
  origin: Origin | undefined,
  nearestFirst: readonly Nearby[],
  mayMove: boolean,
): void {
  const clock = useClock();

  const frame = useEffectEvent((place: Origin) => {
    if (!mayMove) return;

    const camera = framing([place, ...sourcesOf(nearestFirst, clock)], openArea(map));
    moveTo(map, { ...camera, zoom: Math.min(camera.zoom, CLOSEST_ZOOM) });
  });

  useEffect(() => {
    if (origin) frame(origin);
  }, [origin]);
}
