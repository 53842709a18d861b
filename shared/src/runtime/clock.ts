import type { Clock } from '@tern/shared/domain';
import { useMemo, useSyncExternalStore } from 'react';
import { useSite } from './site';

const TICK_MS = 15_000;

// Rounded down, so that every render between two ticks sees the same time.
function readNowSeconds(): number {
  return (Math.floor(Date.now() / TICK_MS) * TICK_MS) / 1000;
}

function subscribe(onTick: () => void): () => void {
  // Every subscriber ticks at the same instant, so that two ages on a page never disagree.
  const awaitTick = (): ReturnType<typeof setTimeout> =>
    setTimeout(
      () => {
        timer = awaitTick();
        onTick();
      },
      TICK_MS - (Date.now() % TICK_MS),
    );
  let timer = awaitTick();

  // A phone freezes timers while it sleeps, and ages must be right the moment it wakes.
  document.addEventListener('visibilitychange', onTick);

  return () => {
    clearTimeout(timer);
    document.removeEventListener('visibilitychange', onTick);
  };
}

/** The present, ticking, with the site's old-data cutoff. */
export function useClock(): Clock {
  const nowSeconds = useSyncExternalStore(subscribe, readNowSeconds);
  const cutoffHours = useSite().oldDataCutoffHours;

  return useMemo(() => ({ nowSeconds, cutoffHours }), [nowSeconds, cutoffHours]);
}
