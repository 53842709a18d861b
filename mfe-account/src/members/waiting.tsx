import { ErrorState, Loading } from '@tern/shared/ui';
import type { ReactElement } from 'react';

export interface WaitingProps {
  /** As in 'The members could not be loaded'. */
  what: string;
  query: { error: Error | null; refetch: () => unknown };
}

/** What stands in for a list that has not arrived. */
export function Waiting({ what, query: { error, refetch } }: WaitingProps): ReactElement {
  if (!error) return <Loading />;

  return (
    <ErrorState
      layerStyle="card"
      title={`${what} could not be loaded`}
      error={error}
      onRetry={() => void refetch()}
    />
  );
}
