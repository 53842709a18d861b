import { lazyComponent } from '@tern/shared/runtime';
import { LoadBoundary } from '@tern/shared/ui';
import type { ReactElement } from 'react';

// Only this page draws, so only it may ask the shell for the chart.
const ParameterPage = lazyComponent(async () => (await import('./parameter-page')).ParameterPage);

export function ParameterRoute(): ReactElement {
  return (
    <LoadBoundary name="The chart" errorStyle={{ minH: '60vh' }}>
      <ParameterPage />
    </LoadBoundary>
  );
}
