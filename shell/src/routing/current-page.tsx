import { links, matchRoute } from '@tern/shared/domain';
import { Navigate, Route, Routes, useBrand, useLocation } from '@tern/shared/runtime';
import { NotFoundPage } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { Frame } from '../frame/frame';
import { RemoteArea } from '../remotes/remote-area';
import { CrashBoundary } from './crash-boundary';
import { Guard } from './guard';
import { PlatformLookup } from './platform-lookup';

function ShellRoutes(): ReactElement {
  const { search } = useLocation();

  return (
    <Routes>
      <Route path="/" element={<Navigate to={links.map() + search} replace />} />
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
          <Guard access={rule.access}>
            <RemoteArea name={rule.remote} />
          </Guard>
        ) : (
          <ShellRoutes />
        )}
      </CrashBoundary>
    </Frame>
  );
}
