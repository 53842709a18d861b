import { lazyComponent } from '@tern/shared/runtime';
import { LoadBoundary } from '@tern/shared/ui';
import type { ReactElement } from 'react';

const SamplingPage = lazyComponent(async () => (await import('./sampling-page')).SamplingPage);

export function SamplingRoute(): ReactElement {
  return (
    <LoadBoundary name="The sampling location" errorStyle={{ minH: '60vh' }}>
      <SamplingPage />
    </LoadBoundary>
  );
}
