import { LoadError, forgetFailedLoads, isUnreachable, useStore } from '@tern/shared/runtime';
import { Suspense, type ReactElement, type ReactNode } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import type { HTMLChakraProps } from './elements';
import { ErrorState, Loading } from './states';

export interface LoadBoundaryProps {
  /** What is loaded, as it starts a sentence: 'The chart'. */
  name: string;
  /** Shown while it loads. */
  fallback?: ReactNode;
  /** Places the error, where the children would not have stood in the page's flow. */
  errorStyle?: HTMLChakraProps<'div'>;
  /** Closes an error that floats over the page. */
  onClose?: () => void;
  children: ReactNode;
}

/** Waits for the `lazyComponent`s inside, and offers Retry if one fails. The signal's return retries too. A crash passes through. */
export function LoadBoundary({
  name,
  fallback = <Loading />,
  errorStyle,
  onClose,
  children,
}: LoadBoundaryProps): ReactElement {
  const isOffline = useStore(isUnreachable);

  const renderError = ({ error, resetErrorBoundary }: FallbackProps): ReactElement => {
    if (!(error instanceof LoadError)) throw error;

    return (
      <ErrorState
        {...errorStyle}
        title={`${name} could not be loaded`}
        error={error}
        onRetry={resetErrorBoundary}
        onClose={onClose}
      />
    );
  };

  return (
    <ErrorBoundary fallbackRender={renderError} onReset={forgetFailedLoads} resetKeys={[isOffline]}>
      <Suspense fallback={fallback}>{children}</Suspense>
    </ErrorBoundary>
  );
}
