import { Box } from '@tern/shared/ui';
import type OlMap from 'ol/Map';
import Overlay from 'ol/Overlay';
import { fromLonLat } from 'ol/proj';
import { useEffect, useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import type { Origin } from './use-origin';

export function OriginDot({ map, origin }: { map: OlMap; origin: Origin }): ReactElement {
  const [element] = useState(() => document.createElement('div'));

  useEffect(() => {
    const position = fromLonLat([origin.longitude, origin.latitude]);
    const overlay = new Overlay({
      element,
      position,
      positioning: 'center-center',
      stopEvent: false,
    });

    map.addOverlay(overlay);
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
