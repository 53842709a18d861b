import { lazyComponent } from '@tern/shared/runtime';
import { LoadBoundary } from '@tern/shared/ui';
import type OlMap from 'ol/Map';
import type { ReactElement } from 'react';
import type { NearMe } from './use-near-me';
import { DEFAULT_ORIGIN } from './use-origin';

const OriginDot = lazyComponent(async () => (await import('./origin-dot')).OriginDot);

/** Marks where distances are measured from. It outlasts the panel, which hides a phone's map. */
export function OriginMark({ map, nearMe }: { map: OlMap; nearMe: NearMe }): ReactElement | null {
  const { origin } = nearMe.place;
  if (!origin || (origin === DEFAULT_ORIGIN && !nearMe.isOpen)) return null;

  return (
    <LoadBoundary name="Your place" fallback={null} errorStyle={{ display: 'none' }}>
      <OriginDot map={map} origin={origin} />
    </LoadBoundary>
  );
}
