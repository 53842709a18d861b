import { links } from '@tern/shared/domain';
import { useIsMobile, useLocation, useNavigate } from '@tern/shared/runtime';
import { useRef, useState, useSyncExternalStore, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import { useMapState } from '../view/use-map-state';

const WIDTH_SHARE = 0.35;
const LEAST_WIDTH_PX = 340;

export interface FilterDrawerState {
  isOpen: boolean;
  /** What it takes from the left of the map. On a phone it covers the map instead. */
  widthPx: number;
  /** The Filter button, which has the keyboard again after `close`. */
  button: RefObject<HTMLButtonElement | null>;
  open: () => void;
  close: () => void;
  /** Closes it for another panel, which takes the keyboard itself. */
  giveWay: () => void;
}

function onResize(listener: () => void): () => void {
  addEventListener('resize', listener);
  return () => removeEventListener('resize', listener);
}

export function useFilterDrawer(isLanding: boolean): FilterDrawerState {
  const navigate = useNavigate();
  const { search } = useLocation();
  const isMobile = useIsMobile();
  const windowPx = useSyncExternalStore(onResize, () => innerWidth);
  const button = useRef<HTMLButtonElement>(null);
  const { isEditing } = useMapState();
  const [isOpen, setOpen] = useState(isEditing);
  const [wasEditing, setWasEditing] = useState(isEditing);

  if (isEditing !== wasEditing) {
    setWasEditing(isEditing);
    if (isEditing) setOpen(true);
  }

  return {
    isOpen: isOpen && !isLanding,
    widthPx: isMobile ? 0 : Math.max(LEAST_WIDTH_PX, Math.round(windowPx * WIDTH_SHARE)),
    button,
    open: () => {
      if (isLanding) void navigate(links.map() + search);
      setOpen(true);
    },
    close: () => {
      // The button is inert under a phone's sheet, and cannot take the focus until that changes.
      flushSync(() => setOpen(false));
      button.current?.focus();
    },
    giveWay: () => setOpen(false),
  };
}
