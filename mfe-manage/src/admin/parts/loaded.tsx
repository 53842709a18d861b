import type { UseQueryResult } from '@tern/shared/runtime';
import { ErrorState, Loading } from '@tern/shared/ui';
import type { ReactNode } from 'react';

export interface LoadedProps<Reply> {
  /** Such as 'The users'. */
  name: string;
  call: UseQueryResult<Reply>;
  children: (reply: Reply) => ReactNode;
}

export function Loaded<Reply>({ name, call, children }: LoadedProps<Reply>): ReactNode {
  if (call.data !== undefined) return children(call.data);
  if (!call.error) return <Loading />;

  return (
    <ErrorState
      layerStyle="card"
      title={`${name} could not be loaded`}
      error={call.error}
      onRetry={() => void call.refetch()}
    />
  );
}
