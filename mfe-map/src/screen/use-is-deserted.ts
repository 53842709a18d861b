import { overlaps, type Box, type Cluster } from '@tern/shared/scene';
import type OlMap from 'ol/Map';
import { unByKey } from 'ol/Observable';
import { useEffect, useState } from 'react';
import { markerBox } from '../markers/marker';
import { coveredBoxes } from './map-controls';

/** The panels come and go while the map rests, so only this counts as hiding a marker. */
const SLIDER = '[data-slot=bottom] > *';

/** Whether the middle of any marker is clear of the controls. */
export function isAnyInSight(markers: readonly Box[], covers: readonly Box[]): boolean {
  return markers.some(
    ({ x, y }) => !covers.some((cover) => overlaps(cover, { x, y, width: 0, height: 0 })),
  );
}

/** Whether the map has markers, and has come to rest where none of them can be seen. */
export function useIsDeserted(map: OlMap, clusters: readonly Cluster[]): boolean {
  const [isDeserted, setIsDeserted] = useState(false);

  useEffect(() => {
    const look = (): void => {
      const view = map.getView();
      if (view.getAnimating() || view.getInteracting()) return;

      const markers = clusters.flatMap((cluster) => markerBox(map, cluster) ?? []);
      setIsDeserted(clusters.length > 0 && !isAnyInSight(markers, coveredBoxes(map, SLIDER)));
    };
    const key = map.on('postrender', look);

    map.render();
    return () => unByKey(key);
  }, [map, clusters]);

  return isDeserted;
}
