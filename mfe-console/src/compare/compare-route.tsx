import { lazyComponent } from '@tern/shared/runtime';
import { LoadBoundary } from '@tern/shared/ui';
import type { ReactElement } from 'react';

const ComparePage = lazyComponent(async () => (await import('./compare-page')).ComparePage);

export function CompareRoute(): ReactElement {
  return (
    <LoadBoundary name="The comparison">
      <ComparePage />
    </LoadBoundary>
  );
}
