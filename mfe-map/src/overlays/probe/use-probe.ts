import type OlMap from 'ol/Map';
import type MapBrowserEvent from 'ol/MapBrowserEvent';
import { useEffect, useState } from 'react';
import { onViewChange } from '../../view/movement';
import { holds } from '../field/shapes';
import { useWater } from '../field/water';

export interface Spot {
  /** In Web Mercator. */
  coordinate: number[];
  /** In the window. */
  x: number;
  y: number;
  isWater: boolean;
}

/** The water that was tapped, or the map's centre after Enter, until the view changes or another control is used. */
export function useProbe(map: OlMap): [Spot | undefined, () => void] {
  const water = useWater().data;
  const [spot, setSpot] = useState<Spot>();

  useEffect(() => {
    const target = map.getTargetElement();
    if (!water || !target) return;

    const close = (): void => setSpot(undefined);
    const stopWatching = onViewChange(map, close);

    const spotAt = (coordinate: number[]): Spot => {
      const { left, top } = target.getBoundingClientRect();
      const [x = 0, y = 0] = map.getPixelFromCoordinate(coordinate);

      return {
        coordinate,
        x: left + x,
        y: top + y,
        isWater: water.some((lake) => holds(lake, coordinate)),
      };
    };

    const tap = ({ coordinate, originalEvent }: MapBrowserEvent): void => {
      const tapped = spotAt(coordinate);
      const isOnMarker = (originalEvent.target as Element).closest('button');

      setSpot(tapped.isWater && !isOnMarker ? tapped : undefined);
    };

    const press = (event: KeyboardEvent): void => {
      const center = map.getView().getCenter();

      if (event.key === 'Enter' && event.target === target && center) setSpot(spotAt(center));
    };

    // The popup would stand over whatever another control opens.
    const clickElsewhere = (event: MouseEvent): void => {
      const clicked = event.target as Element;

      if (!target.contains(clicked) && !clicked.closest('[data-keeps-probe]')) close();
    };

    document.addEventListener('click', clickElsewhere, true);
    map.on('singleclick', tap);
    target.addEventListener('keydown', press);

    return () => {
      document.removeEventListener('click', clickElsewhere, true);
      map.un('singleclick', tap);
      stopWatching();
      target.removeEventListener('keydown', press);
    };
  }, [map, water]);

  return [spot, () => setSpot(undefined)];
}
