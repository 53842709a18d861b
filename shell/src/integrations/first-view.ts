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

let firstView: Promise<void> | undefined;

/** Resolves once an outside service can no longer take the signal from the map's first draw. */
export function afterFirstView(productSlug: string): Promise<void> {
  const { pathname } = location;
  const isMap = pathname === '/' || matchRoute(pathname, productSlug)?.remote === 'mfe-map';

  return (firstView ??= isMap ? markersDrawn() : Promise.resolve());
}
