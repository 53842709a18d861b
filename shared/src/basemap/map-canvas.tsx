import { LAND_COLOR } from '@tern/shared/scene';
import { Box, type HTMLChakraProps } from '@tern/shared/ui';
import type OlMap from 'ol/Map';
import { useCallback, type ReactElement } from 'react';

/** The element in which a map draws. It fills the nearest positioned ancestor. */
export function MapCanvas({ map, ...rest }: { map: OlMap } & HTMLChakraProps<'div'>): ReactElement {
  const attach = useCallback(
    (element: HTMLDivElement) => {
      map.setTarget(element);
      return () => map.setTarget(undefined);
    },
    [map],
  );

  return (
    <Box ref={attach} position="absolute" inset={0} bg={LAND_COLOR} userSelect="none" {...rest} />
  );
}
