import { useCallback, useState, type RefCallback } from 'react';

/** An element's width in pixels, which is 0 until it is laid out and while it is hidden. */
export function useWidth(): [RefCallback<HTMLElement>, number] {
  const [width, setWidth] = useState(0);

  const observe = useCallback((element: HTMLElement) => {
    const observer = new ResizeObserver(() => setWidth(element.clientWidth));

    setWidth(element.clientWidth);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  return [observe, width];
}
