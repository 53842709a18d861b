import { useCallback, useState, type RefCallback } from 'react';

/** An element's width in pixels, which is 0 until it is laid out. Hiding it keeps the last. */
export function useWidth(): [RefCallback<HTMLElement>, number] {
  const [width, setWidth] = useState(0);

  const observe = useCallback((element: HTMLElement) => {
    const measure = (): void => setWidth((last) => element.clientWidth || last);
    const observer = new ResizeObserver(measure);

    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  return [observe, width];
}
