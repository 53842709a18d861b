import type OlMap from 'ol/Map';
import { useCallback, useEffect, useRef, useState } from 'react';
import { placePopup, type Placement } from './placement';

const HOVER_DELAY_MS = 200;

export interface Hovered {
  obsDatasetId: number;
  /** Where its popup goes in the window. */
  placement: Placement;
}

type Target = HTMLElement | 'popup' | null;

export interface Hover {
  hovered: Hovered | null;
  /** After the delay, opens a marker's popup or closes the open one. On the popup, keeps it. */
  pointAt: (target: Target) => void;
  /** Opens a marker's popup after the delay, whatever a resting pointer lies on. */
  focusOn: (marker: HTMLElement | null) => void;
  close: () => void;
}

function placementBy(map: OlMap, marker: HTMLElement): Placement {
  const all = marker.parentElement?.querySelectorAll('[data-platform]') ?? [];
  const mapTop = map.getViewport()?.getBoundingClientRect().top ?? 0;

  return placePopup(
    marker.getBoundingClientRect(),
    [...all].map((other) => other.getBoundingClientRect()),
    { width: innerWidth, height: innerHeight, mapTop },
  );
}

/** The marker that the pointer or the keyboard rests on. Escape, or moving the map, ends it. */
export function useHover(map: OlMap): Hover {
  const [hovered, setHovered] = useState<Hovered | null>(null);
  const timer = useRef<number>(undefined);
  const pointed = useRef<Target>(null);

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
              placement: placementBy(map, marker),
            }
          : null,
      );

    hold();
    timer.current = window.setTimeout(show, HOVER_DELAY_MS);
  };

  const pointAt = (target: Target): void => {
    if (target === pointed.current) return;

    pointed.current = target;
    if (target === 'popup') hold();
    else aim(target);
  };

  const focusOn = (marker: HTMLElement | null): void => {
    pointed.current = null;
    aim(marker);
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

  return { hovered, pointAt, focusOn, close };
}
