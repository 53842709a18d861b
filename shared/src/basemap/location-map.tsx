import { Box, Button } from '@tern/shared/ui';
import OlMap from 'ol/Map';
import { fromLonLat } from 'ol/proj';
import View from 'ol/View';
import { useEffect, useState, type ReactElement } from 'react';
import { MapCanvas } from './map-canvas';
import { MapCredit } from './map-credit';
import { useBaseMap } from './use-base-map';

/** About 200 km across in a card: enough shore to know the place by. */
const ZOOM = 7.4;
const PIN_PX = 22;
const CREDIT_HEIGHT_PX = 21;

export interface LocationMapProps {
  longitude: number;
  latitude: number;
  /** What the picture shows, for those who cannot see it. */
  label: string;
}

/** A still map with one position at its centre. It fills its parent, which needs a height. */
export function LocationMap({ longitude, latitude, label }: LocationMapProps): ReactElement {
  const [map] = useState(
    () => new OlMap({ controls: [], interactions: [], view: new View({ zoom: ZOOM }) }),
  );

  useEffect(() => {
    map.getView().setCenter(fromLonLat([longitude, latitude]));
  }, [map, longitude, latitude]);

  const baseMap = useBaseMap(map, () => {
    const [width = 0, height = 0] = map.getSize() ?? [];

    return [
      { x: width / 2, y: height / 2, width: PIN_PX, height: PIN_PX },
      { x: width / 2, y: height, width, height: 2 * CREDIT_HEIGHT_PX },
    ];
  });

  return (
    <Box position="relative" boxSize="full" overflow="hidden" borderRadius="control">
      <MapCanvas map={map} role="img" aria-label={label} pointerEvents="none" />
      <Box
        position="absolute"
        inset={0}
        m="auto"
        boxSize={`${PIN_PX}px`}
        bg="primary"
        borderWidth="3px"
        borderColor="accent"
        borderRadius="full"
        boxShadow="inset 0 0 0 3.5px white, 0 0 0 1.5px white"
      />
      <MapCredit>{baseMap.credit}</MapCredit>

      {baseMap.hasFailed && (
        <Button variant="floating" position="absolute" top={2} left={2} onClick={baseMap.retry}>
          The map did not load. Retry
        </Button>
      )}
    </Box>
  );
}
