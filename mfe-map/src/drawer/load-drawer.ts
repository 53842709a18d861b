import { useEffect } from 'react';
import type { PlatformDrawer } from './platform-drawer';

/** The overlay, which is in view, gets the signal first. */
const AHEAD_DELAY_MS = 2000;

export async function loadDrawer(): Promise<typeof PlatformDrawer> {
  return (await import('./platform-drawer')).PlatformDrawer;
}

/** Fetches the drawer's code ahead, so that a marker still opens after the signal has gone. */
export function useDrawerAhead(hasMarkers: boolean): void {
  useEffect(() => {
    if (!hasMarkers) return;

    // Opening a marker tries again, and reports a failure.
    const timer = setTimeout(() => void loadDrawer().catch(() => undefined), AHEAD_DELAY_MS);

    return () => clearTimeout(timer);
  }, [hasMarkers]);
}
