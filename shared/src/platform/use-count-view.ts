import { callApi } from '@tern/shared/runtime';
import { useEffect } from 'react';

/** Passing through with Next is no view, and the count must not compete with the readings. */
const LOOK_MS = 1500;

const counted = new Set<number>();

/** Adds to the owner's count of views, once until the page is loaded again. It names nobody. */
export function useCountView(obsDatasetId: number): void {
  useEffect(() => {
    if (counted.has(obsDatasetId)) return undefined;

    const timer = setTimeout(() => {
      counted.add(obsDatasetId);
      callApi('POST', `v1/obs-datasets/${obsDatasetId}/views`, { token: null }).catch(() =>
        counted.delete(obsDatasetId),
      );
    }, LOOK_MS);

    return () => clearTimeout(timer);
  }, [obsDatasetId]);
}
