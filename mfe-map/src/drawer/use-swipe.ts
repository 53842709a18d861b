import { useRef, type TouchEvent } from 'react';

const SWIPE_PX = 32;

export interface SwipeHandlers {
  onTouchStart: (event: TouchEvent) => void;
  onTouchEnd: (event: TouchEvent) => void;
}

/** Handlers that report a finger's move up or down. */
export function useSwipe(onSwipe: (isUpward: boolean) => void): SwipeHandlers {
  const start = useRef({ x: 0, y: 0 });
  const pointOf = ({ changedTouches }: TouchEvent): { x: number; y: number } => ({
    x: changedTouches[0]?.clientX ?? 0,
    y: changedTouches[0]?.clientY ?? 0,
  });

  return {
    onTouchStart: (event) => {
      start.current = pointOf(event);
    },
    onTouchEnd: (event) => {
      const { x, y } = pointOf(event);
      const rise = start.current.y - y;

      if (Math.abs(rise) > Math.max(SWIPE_PX, Math.abs(x - start.current.x))) onSwipe(rise > 0);
    },
  };
}
