import { ErrorState, Loading } from '@tern/shared/ui';
import type { ReactElement } from 'react';

export interface WaitingProps {
  /** As in 'The members could not be loaded'. */
  what: string;
  query: { error: Error | null; refetch: () => unknown };
  /** It stands in a card or a drawer already. */
  isBare?: boolean;
}

/** What stands in for a reply that has not arrived. */
export function Waiting({ what, query: { error, refetch }, isBare }: WaitingProps): ReactElement {
  if (!error) return <Loading />;

  return (
    <ErrorState
      layerStyle={isBare ? undefined : 'card'}
      title={`${what} could not be loaded`}
      error={error}
      onRetry={() => void refetch()}
    />
  );
}
