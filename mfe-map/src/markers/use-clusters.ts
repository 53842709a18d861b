import type OlMap from 'ol/Map';
import { useCallback, useMemo, useSyncExternalStore } from 'react';
import { clusterPins, type Cluster } from './clusters';
import type { Pin } from './pins';

const STEPS_PER_ZOOM = 4;

export function useClusters(
  map: OlMap,
  pins: readonly Pin[] | undefined,
  selectedId?: number,
): Cluster[] {
  const view = map.getView();
  const subscribe = useCallback(
    (onChange: () => void) => {
      view.on('change:resolution', onChange);
      return () => view.un('change:resolution', onChange);
    },
    [view],
  );

  // Rounded down, so that the markers stay apart between two steps of a pinch.
  const zoom = useSyncExternalStore(
    subscribe,
    () => Math.floor((view.getZoom() ?? 0) * STEPS_PER_ZOOM + 1e-6) / STEPS_PER_ZOOM,
  );

  return useMemo(() => clusterPins(pins ?? [], zoom, selectedId), [pins, zoom, selectedId]);
}
