import { MapCredit, type Box as PixelBox } from '@tern/shared/basemap';
import { Box, Flex } from '@tern/shared/ui';
import type OlMap from 'ol/Map';
import type { ReactElement, ReactNode } from 'react';
import type { Inset } from '../view/movement';
import { ZoomButtons } from '../view/zoom-buttons';

/** Where the controls and panels are over a map, so that its names can keep clear of them. */
export function coveredBoxes(map: OlMap): PixelBox[] {
  const origin = map.getViewport()?.getBoundingClientRect() ?? { left: 0, top: 0 };

  return [...document.querySelectorAll('[data-covers-map]')].map((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();

    return { x: left - origin.left + width / 2, y: top - origin.top + height / 2, width, height };
  });
}

export interface MapControlsProps {
  map: OlMap;
  inset: Inset;
  credit: string;
  legend: ReactNode;
  /** What stands at the top. */
  children: ReactNode;
}

/** Everything that floats over the open part of the map. */
export function MapControls({
  map,
  inset,
  credit,
  legend,
  children,
}: MapControlsProps): ReactElement {
  const edge = { base: 3, md: 4 };

  return (
    <Box position="absolute" top={0} right={0} zIndex={1} pointerEvents="none" style={inset}>
      <Flex
        position="absolute"
        top={edge}
        insetX={edge}
        zIndex={1}
        justifyContent="center"
        css={{ '& > *': { pointerEvents: 'auto' } }}
      >
        {children}
      </Flex>

      <Box
        data-covers-map
        position="absolute"
        left={edge}
        bottom={{ base: 8, md: 4 }}
        pointerEvents="auto"
      >
        {legend}
      </Box>

      <Box data-covers-map position="absolute" right={edge} bottom={8} pointerEvents="auto">
        <ZoomButtons map={map} />
      </Box>

      <MapCredit data-covers-map>
        {['Not for navigation', credit].filter(Boolean).join(' · ')}
      </MapCredit>
    </Box>
  );
}
