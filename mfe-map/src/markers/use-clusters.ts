import { metersPerPixelAt } from '@tern/shared/basemap';
import { clusterPins, clusterZoom, type Cluster, type Pin } from '@tern/shared/scene';
import type OlMap from 'ol/Map';
import { useCallback, useMemo, useSyncExternalStore } from 'react';

/** How far the map pans before the markers in the page are chosen again. */
const STRIDE_PX = 256;

/** A number that follows from the map's view and size, and renders again only when it changes. */
function useViewNumber(map: OlMap, read: () => number): number {
  const subscribe = useCallback(
    (onChange: () => void) => {
      const view = map.getView();

      view.on('propertychange', onChange);
      map.on('change:size', onChange);

      return () => {
        view.un('propertychange', onChange);
        map.un('change:size', onChange);
      };
    },
    [map],
  );

  return useSyncExternalStore(subscribe, read);
}

function zoomStep(map: OlMap): number {
  return clusterZoom(map.getView().getZoom() ?? 0);
}

export function useClusters(
  map: OlMap,
  pins: readonly Pin[] | undefined,
  selectedId?: number,
): Cluster[] {
  const zoom = useViewNumber(map, () => zoomStep(map));

  return useMemo(() => clusterPins(pins ?? [], zoom, selectedId), [pins, zoom, selectedId]);
}

/** Those in view or about to be, so that the page holds no more markers for a larger fleet. */
export function useClustersNearView(map: OlMap, clusters: readonly Cluster[]): Cluster[] {
  const middle = (axis: number): number => {
    const stride = STRIDE_PX * metersPerPixelAt(zoomStep(map));

    return Math.round((map.getView().getCenter()?.[axis] ?? 0) / stride) * stride;
  };
  const reach = (axis: number): number =>
    ((map.getSize()?.[axis] ?? 0) / 2 + STRIDE_PX) * metersPerPixelAt(zoomStep(map));

  const x = useViewNumber(map, () => middle(0));
  const y = useViewNumber(map, () => middle(1));
  const reachX = useViewNumber(map, () => reach(0));
  const reachY = useViewNumber(map, () => reach(1));

  return useMemo(
    () =>
      clusters.filter(
        ({ lead }) => Math.abs(lead.x - x) <= reachX && Math.abs(lead.y - y) <= reachY,
      ),
    [clusters, x, y, reachX, reachY],
  );
}
