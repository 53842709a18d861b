import type { Cluster } from '@tern/shared/scene';
import { Box } from '@tern/shared/ui';
import type OlMap from 'ol/Map';
import {
  useEffect,
  useId,
  useRef,
  type MouseEvent,
  type ReactElement,
  type SyntheticEvent,
} from 'react';
import { createPortal } from 'react-dom';
import { PopupFrame } from '../popups/popup-frame';
import { useHover } from '../popups/use-hover';
import { Marker } from './marker';
import { PILL_STYLE } from './pill-style';
import { useClustersNearView } from './use-clusters';
import { usePlacement } from './use-placement';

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

function markerAt({ target }: SyntheticEvent): HTMLElement | null {
  return (target as Element).closest('button');
}

/** Real buttons, inside the map's viewport so that a drag, pinch or scroll on one moves the map. */
export function MarkerLayer({ map, clusters, onChoose }: MarkerLayerProps): ReactElement | null {
  const container = map.getOverlayContainer();
  const hasDragged = useRef(false);
  const popupId = useId();
  const near = useClustersNearView(map, clusters);
  const sheet = usePlacement(map, near);
  const hover = useHover(map);

  const clusterOf = (id: number | undefined): Cluster | undefined =>
    near.find(({ lead }) => lead.platform.obs_dataset_id === id);
  const hovered = clusterOf(hover.hovered?.obsDatasetId);
  // The drawer already shows the open platform.
  const described = hovered?.isSelected ? undefined : hovered;

  useDrawnMark(map, clusters.length > 0);

  useEffect(() => {
    const noteDrag = (): void => void (hasDragged.current = true);

    map.on('pointerdrag', noteDrag);
    return () => map.un('pointerdrag', noteDrag);
  }, [map]);

  const choose = (event: MouseEvent): void => {
    const cluster = clusterOf(Number(markerAt(event)?.dataset.platform));
    // A marker follows the pointer that drags it, so the browser takes the release for a click.
    const endsDrag = event.detail > 0 && hasDragged.current;

    hover.close();
    if (cluster && !endsDrag) onChoose(cluster);
  };

  if (!container) return null;

  return (
    <>
      {createPortal(
        <Box
          role="group"
          aria-label="Platforms"
          position="absolute"
          inset={0}
          overflow="clip"
          css={PILL_STYLE}
          onPointerDownCapture={() => (hasDragged.current = false)}
          onClick={choose}
          onPointerMove={(event) => {
            if (event.pointerType !== 'touch' && event.buttons === 0)
              hover.pointAt(markerAt(event));
          }}
          onPointerLeave={() => hover.pointAt(null)}
          onFocus={(event) => {
            if (event.target.matches(':focus-visible')) hover.focusOn(markerAt(event));
          }}
          onBlur={hover.close}
        >
          <div ref={sheet} style={{ position: 'absolute', willChange: 'transform' }}>
            {near.map((cluster) => (
              <Marker
                key={cluster.lead.platform.obs_dataset_id}
                map={map}
                cluster={cluster}
                popupId={cluster === described ? popupId : undefined}
              />
            ))}
          </div>
        </Box>,
        container,
      )}

      {described && hover.hovered && (
        <PopupFrame
          id={popupId}
          cluster={described}
          placement={hover.hovered.placement}
          onPointerMove={() => hover.pointAt('popup')}
          onPointerLeave={() => hover.pointAt(null)}
        />
      )}
    </>
  );
}
