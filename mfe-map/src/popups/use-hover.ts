import type OlMap from 'ol/Map';
import { useCallback, useEffect, useRef, useState } from 'react';

export const HOVER_DELAY_MS = 200;

export interface Hovered {
  obsDatasetId: number;
  /** Where its marker is in the window. */
  anchor: DOMRect;
}

export interface Hover {
  hovered: Hovered | null;
  /** Opens this marker's popup after the delay, or with none closes the one that is open. */
  aim: (marker: HTMLElement | null) => void;
  /** Keeps things as they are, for a pointer that has reached the popup. */
  hold: () => void;
  close: () => void;
}

/** The marker that the pointer or the keyboard rests on. Escape, or moving the map, ends it. */
export function useHover(map: OlMap): Hover {
  const [hovered, setHovered] = useState<Hovered | null>(null);
  const timer = useRef<number>(undefined);

  const hold = useCallback(() => window.clearTimeout(timer.current), []);
  const close = useCallback(() => {
    hold();
    setHovered(null);
  }, [hold]);

  const aim = (marker: HTMLElement | null): void => {
    const show = (): void =>
      setHovered(
        marker?.isConnected
          ? {
              obsDatasetId: Number(marker.dataset.platform),
              anchor: marker.getBoundingClientRect(),
            }
          : null,
      );

    hold();
    timer.current = window.setTimeout(show, HOVER_DELAY_MS);
  };

  useEffect(() => {
    const view = map.getView();
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape') close();
    };

    view.on('propertychange', close);
    document.addEventListener('keydown', closeOnEscape, true);

    return () => {
      hold();
      view.un('propertychange', close);
      document.removeEventListener('keydown', closeOnEscape, true);
    };
  }, [map, hold, close]);

  return { hovered, aim, hold, close };
}
