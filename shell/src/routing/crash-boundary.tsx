import { useLocation } from '@tern/shared/runtime';
import { CrashPage } from '@tern/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { sendErrorReport } from '../integrations/error-reports';
import { forgetApp } from '../offline/keep-app';
import { deleteLocalTables } from '../offline/local-tables';

function onCrash(error: unknown): void {
  sendErrorReport(error, 'crash');
  void deleteLocalTables();
  void forgetApp();
}

/** Shows the error screen until the next page. A damaged stored reply or file may be the cause, so those go. */
export function CrashBoundary({ children }: { children: ReactNode }): ReactElement {
  const { pathname } = useLocation();

  return (
    <ErrorBoundary fallback={<CrashPage />} resetKeys={[pathname]} onError={onCrash}>
      {children}
    </ErrorBoundary>
  );
}
