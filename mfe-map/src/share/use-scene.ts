import { useBaseMap, type BaseMapState } from '@tern/shared/basemap';
import { useBrand } from '@tern/shared/runtime';
import type { Cluster } from '@tern/shared/scene';
import type OlMap from 'ol/Map';
import { useEffect } from 'react';
import { markerBox } from '../markers/marker';
import { useClusters } from '../markers/use-clusters';
import type { ForecastOverlay } from '../overlays/kinds';
import { useOverlay, type ShownOverlay } from '../overlays/use-overlay';
import { createPathLayer, pathBoxes } from '../paths/path-layer';
import type { Fleet } from './use-public-fleet';

const PARTICLE_COUNT = 1000;

export interface Scene {
  overlay: ForecastOverlay;
  time: number;
  fleet: Fleet | undefined;
}

export interface ShownScene {
  baseMap: BaseMapState;
  shown: ShownOverlay;
  clusters: Cluster[];
}

/** Puts all but the markers on a map. A still picture shows flow by arrows, which have a head. */
export function useScene(map: OlMap, { overlay, time, fleet }: Scene, isStill = false): ShownScene {
  const { markerColors } = useBrand().map;
  const clusters = useClusters(map, fleet?.pins, fleet?.selected?.platform.obs_dataset_id);
  const baseMap = useBaseMap(map, () => [
    ...clusters.flatMap((one) => markerBox(map, one) ?? []),
    ...pathBoxes(map),
  ]);
  const shown = useOverlay(map, { overlay, time, particleCount: PARTICLE_COUNT, isStill });
  const voyages = fleet?.voyages;

  useEffect(() => {
    if (!voyages) return;

    const layer = createPathLayer(voyages, markerColors);

    map.addLayer(layer);
    return () => void map.removeLayer(layer);
  }, [map, voyages, markerColors]);

  return { baseMap, shown, clusters };
}
