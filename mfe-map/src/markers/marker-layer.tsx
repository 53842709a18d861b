import { Box } from '@tern/shared/ui';
import type OlMap from 'ol/Map';
import { useEffect, useRef, type MouseEvent, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import type { Cluster } from './clusters';
import { Marker } from './marker';

export interface MarkerLayerProps {
  map: OlMap;
  clusters: readonly Cluster[];
  onChoose: (cluster: Cluster) => void;
}

function useDrawnMark(map: OlMap, hasMarkers: boolean): void {
  useEffect(() => {
    if (!hasMarkers) return;

    // The map's frame places the markers, and the next one starts after they are painted.
    const markNextFrame = (): void =>
      void requestAnimationFrame(() => performance.mark('tern:markers'));

    map.once('postrender', markNextFrame);
    map.render();
    return () => map.un('postrender', markNextFrame);
  }, [map, hasMarkers]);
}

/** Real buttons, inside the map's viewport so that a drag, pinch or scroll on one moves the map. */
export function MarkerLayer({ map, clusters, onChoose }: MarkerLayerProps): ReactElement | null {
  const container = map.getOverlayContainer();
  const hasDragged = useRef(false);

  useDrawnMark(map, clusters.length > 0);

  // The names on the base map make way for the markers.
  useEffect(() => map.render(), [map, clusters]);

  useEffect(() => {
    const noteDrag = (): void => void (hasDragged.current = true);

    map.on('pointerdrag', noteDrag);
    return () => map.un('pointerdrag', noteDrag);
  }, [map]);

  // A marker follows the pointer that drags it, so the browser takes the release for a click.
  const swallowClickAfterDrag = (event: MouseEvent): void => {
    const isByPointer = event.detail > 0;

    if (isByPointer && hasDragged.current) event.stopPropagation();
  };

  if (!container) return null;

  return createPortal(
    <Box
      role="group"
      aria-label="Platforms"
      position="absolute"
      inset={0}
      overflow="clip"
      onPointerDownCapture={() => (hasDragged.current = false)}
      onClickCapture={swallowClickAfterDrag}
    >
      {clusters.map((cluster) => (
        <Marker
          key={cluster.lead.platform.obs_dataset_id}
          map={map}
          cluster={cluster}
          onClick={() => onChoose(cluster)}
        />
      ))}
    </Box>,
    container,
  );
}
