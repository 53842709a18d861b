import type { UseQueryResult } from '@tern/shared/runtime';
import { ErrorState, Loading } from '@tern/shared/ui';
import type { ReactElement } from 'react';

/** Stands in for a reply that has not come. `name` starts a sentence: 'The platforms'. */
export function Pending({ name, call }: { name: string; call: UseQueryResult }): ReactElement {
  if (!call.error) return <Loading minH="50vh" />;

  return (
    <ErrorState
      minH="50vh"
      title={`${name} could not be loaded`}
      error={call.error}
      onRetry={() => void call.refetch()}
    />
  );
}
