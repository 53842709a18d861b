import { links, matchRoute } from '@tern/shared/domain';
import {
  Navigate,
  Route,
  Routes,
  lazyComponent,
  useBrand,
  useLocation,
} from '@tern/shared/runtime';
import { LoadBoundary, NotFoundPage } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { Frame } from '../frame/frame';
import { PanelHost } from '../remotes/panel-host';
import { RemoteArea } from '../remotes/remote-area';
import { SignInDrawerHost } from '../sign-in/drawer-host';
import { CrashBoundary } from './crash-boundary';
import { Guard } from './guard';
import { PlatformLookup } from './platform-lookup';

const LoginPage = lazyComponent(async () => (await import('../sign-in/login-page')).LoginPage);

function ShellRoutes(): ReactElement {
  const { search } = useLocation();

  return (
    <Routes>
      <Route path="/" element={<Navigate to={links.map() + search} replace />} />
      <Route
        path={links.logIn()}
        element={
          <LoadBoundary name="The log-in form">
            <LoginPage />
          </LoadBoundary>
        }
      />
      <Route path="/platforms" element={<Navigate to={links.console()} replace />} />
      <Route path="/platforms/:pid" element={<PlatformLookup />} />
      <Route path="/:pid" element={<PlatformLookup />} />
      <Route path="*" element={<NotFoundPage />} />
    </Routes>
  );
}

/** The frame, around whichever remote the route table names, or else one of the shell's own pages. */
export function CurrentPage(): ReactElement {
  const rule = matchRoute(useLocation().pathname, useBrand().slug);

  return (
    <Frame rule={rule}>
      <CrashBoundary>
        {rule ? (
          <Guard rule={rule}>
            <RemoteArea name={rule.remote} />
          </Guard>
        ) : (
          <ShellRoutes />
        )}
      </CrashBoundary>
      <PanelHost />
      <SignInDrawerHost />
    </Frame>
  );
}
