import { useStore } from '@tern/shared/runtime';
import { ErrorState, Loading } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { useSession } from './context';
import { sessionError } from './session';

/** Stands in for what needs an account, while the remembered session is being checked. */
export function SessionPending(): ReactElement {
  const session = useSession();
  const error = useStore(sessionError);

  if (!error) return <Loading minH="60vh" />;

  return (
    <ErrorState
      title="Your account could not be loaded"
      error={error}
      onRetry={() => void session.check()}
      minH="60vh"
    />
  );
}
