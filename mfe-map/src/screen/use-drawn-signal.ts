import type OlMap from 'ol/Map';
import { useEffect } from 'react';

/** Tells the shell that the map stands still where the server's picture of it does. */
export function useDrawnSignal(map: OlMap, isReady: boolean): void {
  useEffect(() => {
    if (!isReady) return;

    const signal = (): void => {
      if (map.getView().getAnimating()) return;

      map.un('postrender', signal);
      map.getViewport()?.setAttribute('data-drawn', 'map');
    };

    map.on('postrender', signal);
    map.render();
    return () => map.un('postrender', signal);
  }, [map, isReady]);
}
