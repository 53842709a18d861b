import { useEffect, useEffectEvent, useRef, type RefObject } from 'react';
import { useMapState } from '../view/use-map-state';
import { OWN_LABEL, useOrigin, type OriginState } from './use-origin';

export interface NearMe {
  isOpen: boolean;
  /** Open, and not covered by another panel. */
  isShown: boolean;
  place: OriginState;
  buttonRef: RefObject<HTMLButtonElement | null>;
  open: () => void;
  close: () => void;
}

/** Being open is part of the address, so that Back closes it. The visitor's place is not. */
export function useNearMe(isCovered: boolean, uncover: () => void): NearMe {
  const { query, setParameters } = useMapState();
  const isOpen = query.get('near') === '1';
  const place = useOrigin();
  const buttonRef = useRef<HTMLButtonElement>(null);

  const begin = useEffectEvent(() => {
    // A boat moves, and a typed place does not.
    if (!place.origin || place.origin.label === OWN_LABEL) place.locate();
  });
  // On a phone the button is inert until the sheet has gone.
  const end = useEffectEvent(() => !isCovered && buttonRef.current?.focus());
  const wasOpen = useRef(false);

  useEffect(() => {
    if (isOpen) begin();
    else if (wasOpen.current) end();
    wasOpen.current = isOpen;
  }, [isOpen]);

  function open(): void {
    uncover();
    setParameters({ near: '1', platform: null, favorite_platform: null });
  }

  const close = (): void => setParameters({ near: null });

  return { isOpen, isShown: isOpen && !isCovered, place, buttonRef, open, close };
}
