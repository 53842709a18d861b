import { lazyComponent } from '@tern/shared/runtime';
import { LoadBoundary } from '@tern/shared/ui';
import type { ReactElement } from 'react';

const IcePage = lazyComponent(async () => (await import('./ice-page')).IcePage);

export function IceRoute(): ReactElement {
  return (
    <LoadBoundary name="The ice form">
      <IcePage />
    </LoadBoundary>
  );
}
