import {
  BrowserRouter,
  QueryClientProvider,
  SiteContext,
  type QueryClient,
  type SiteConfig,
} from '@tern/shared/runtime';
import { ThemeProvider } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { CrashBoundary } from './routing/crash-boundary';
import { CurrentPage } from './routing/current-page';

export function App({
  config,
  queryClient,
}: {
  config: SiteConfig;
  queryClient: QueryClient;
}): ReactElement {
  return (
    <SiteContext value={config}>
      <QueryClientProvider client={queryClient}>
        <ThemeProvider>
          {/* Fields take their values from the address, and would lose keystrokes to a transition. */}
          <BrowserRouter useTransitions={false}>
            <CrashBoundary>
              <CurrentPage />
            </CrashBoundary>
          </BrowserRouter>
        </ThemeProvider>
      </QueryClientProvider>
    </SiteContext>
  );
}
