import { useLocation } from '@tern/shared/runtime';
import { CrashPage } from '@tern/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { deleteLocalTables } from '../offline/local-tables';

/** Shows the error screen until the next page. A damaged stored reply may be the cause, so those go. */
export function CrashBoundary({ children }: { children: ReactNode }): ReactElement {
  const { pathname } = useLocation();

  return (
    <ErrorBoundary
      fallback={<CrashPage />}
      resetKeys={[pathname]}
      onError={() => void deleteLocalTables()}
    >
      {children}
    </ErrorBoundary>
  );
}
