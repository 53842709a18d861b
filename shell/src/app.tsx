import {
  BrowserRouter,
  QueryClientProvider,
  SiteContext,
  type QueryClient,
  type SiteConfig,
} from '@tern/shared/runtime';
import { ThemeProvider } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { useFavoritesCookie } from './first-paint/use-favorites-cookie';
import { useHandOver } from './first-paint/use-hand-over';
import { CrashBoundary } from './routing/crash-boundary';
import { CurrentPage } from './routing/current-page';
import { SessionContext } from './session/context';
import type { Session } from './session/session';

function HandOver(): null {
  useHandOver();
  useFavoritesCookie();
  return null;
}

export function App({
  config,
  queryClient,
  session,
}: {
  config: SiteConfig;
  queryClient: QueryClient;
  session: Session;
}): ReactElement {
  return (
    <SiteContext value={config}>
      <QueryClientProvider client={queryClient}>
        <ThemeProvider>
          {/* Fields take their values from the address, and would lose keystrokes to a transition. */}
          <BrowserRouter useTransitions={false}>
            <CrashBoundary>
              <SessionContext value={session}>
                <CurrentPage />
              </SessionContext>
            </CrashBoundary>
            <HandOver />
          </BrowserRouter>
        </ThemeProvider>
      </QueryClientProvider>
    </SiteContext>
  );
}
