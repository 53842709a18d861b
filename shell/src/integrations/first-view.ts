import { matchRoute } from '@tern/shared/domain';

const MARKERS_DRAWN = 'tern:markers';

/** A map that fails to load never draws. */
const LONGEST_WAIT_MS = 10_000;

function markersDrawn(): Promise<void> {
  return new Promise((resolve) => {
    const observer = new PerformanceObserver((list) => {
      if (list.getEntriesByName(MARKERS_DRAWN).length > 0) finish();
    });
    const finish = (): void => {
      observer.disconnect();
      resolve();
    };

    observer.observe({ type: 'mark', buffered: true });
    setTimeout(finish, LONGEST_WAIT_MS);
  });
}

export function hasMapDrawn(): boolean {
  return performance.getEntriesByName(MARKERS_DRAWN).length > 0;
}

export function isOnMap(productSlug: string): boolean {
  const { pathname } = location;

  return pathname === '/' || matchRoute(pathname, productSlug)?.remote === 'mfe-map';
}

let firstView: Promise<void> | undefined;

/** Resolves once an outside service can no longer take the signal from the map's first draw. */
export function afterFirstView(productSlug: string): Promise<void> {
  return (firstView ??= isOnMap(productSlug) ? markersDrawn() : Promise.resolve());
}
