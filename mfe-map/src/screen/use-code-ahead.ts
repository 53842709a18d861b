import { useEffect } from 'react';

/** The overlay, which is in view, gets the signal first. */
const DELAY_MS = 2000;

/** The parts that can work from the markers alone, the most wanted first. */
const PARTS = [
  () => import('../drawer/platform-drawer'),
  () => import('../near-me/near-me-body'),
  () => import('../near-me/origin-dot'),
  () => import('../popups/popup-body'),
];

async function fetchParts(): Promise<void> {
  for (const load of PARTS) await load();
}

/** Fetches the panels' code before it is asked for, so that they still open after the signal has gone. */
export function useCodeAhead(hasMarkers: boolean): void {
  useEffect(() => {
    if (!hasMarkers) return;

    // Opening a part tries again, and reports a failure.
    const timer = setTimeout(() => void fetchParts().catch(() => undefined), DELAY_MS);

    return () => clearTimeout(timer);
  }, [hasMarkers]);
}
