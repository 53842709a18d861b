import { Box } from '@tern/shared/ui';
import type OlMap from 'ol/Map';
import Overlay from 'ol/Overlay';
import { fromLonLat } from 'ol/proj';
import { useClock } from '@tern/shared/runtime';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { framing, moveTo, openArea } from '../view/movement';
import { sourcesOf, type Nearby } from './nearest';
import type { Origin } from './use-origin';

/** Any closer, and the shore is no longer recognizable. */
const CLOSEST_ZOOM = 10;

export interface OriginMarkProps {
  map: OlMap;
  origin: Origin;
  nearestFirst: readonly Nearby[];
  /** While another panel covers Near me, the map is that panel's to move. */
  mayMove: boolean;
}

/** Marks where distances are measured from, and shows that place with its readings' sources. */
export function OriginMark({ map, origin, nearestFirst, mayMove }: OriginMarkProps): ReactElement {
  const clock = useClock();
  const [element] = useState(() => document.createElement('div'));

  const frame = useEffectEvent(() => {
    if (!mayMove) return;

    const camera = framing([origin, ...sourcesOf(nearestFirst, clock)], openArea(map));
    moveTo(map, { ...camera, zoom: Math.min(camera.zoom, CLOSEST_ZOOM) });
  });

  useEffect(() => {
    const position = fromLonLat([origin.longitude, origin.latitude]);
    const overlay = new Overlay({
      element,
      position,
      positioning: 'center-center',
      stopEvent: false,
    });

    map.addOverlay(overlay);
    frame();
    return () => void map.removeOverlay(overlay);
  }, [map, element, origin]);

  return createPortal(
    <Box
      role="img"
      aria-label={`Distances are from here: ${origin.label}`}
      title={`Distances are from ${origin.label}`}
      boxSize={5}
      bg="primary"
      border="3px solid"
      borderColor="card"
      borderRadius="full"
      outline="14px solid"
      outlineColor="primary/25"
    />,
    element,
  );
}
