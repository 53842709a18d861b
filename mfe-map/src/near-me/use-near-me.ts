import { useRef, useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';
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

export function useNearMe(isCovered: boolean, uncover: () => void): NearMe {
  const [isOpen, setOpen] = useState(false);
  const place = useOrigin();
  const buttonRef = useRef<HTMLButtonElement>(null);

  function open(): void {
    uncover();
    setOpen(true);
    // A boat moves, and a typed place does not.
    if (!place.origin || place.origin.label === OWN_LABEL) place.locate();
  }

  function close(): void {
    // On a phone the button is inert until the sheet has gone.
    flushSync(() => setOpen(false));
    buttonRef.current?.focus();
  }

  return { isOpen, isShown: isOpen && !isCovered, place, buttonRef, open, close };
}
