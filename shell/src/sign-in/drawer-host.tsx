import { pathSegments } from '@tern/shared/domain';
import {
  actionToResume,
  lazyComponent,
  useLocation,
  useSessionStatus,
  useStore,
} from '@tern/shared/runtime';
import { LoadBoundary } from '@tern/shared/ui';
import { useEffect, useRef, type ReactElement } from 'react';
import { FLOATING_UNDER_BAR } from '../frame/floating';
import { sessionError } from '../session/session';
import { signInRequest } from './request';

const SignInDrawer = lazyComponent(async () => (await import('./drawer')).SignInDrawer);

const close = (): void => signInRequest.set(null);

/** Opens the sign-in drawer when it is asked for, over the page that asked. */
export function SignInDrawerHost(): ReactElement | null {
  const request = useStore(signInRequest);
  const status = useSessionStatus();
  const isUnchecked = useStore(sessionError) !== null;
  const { pathname } = useLocation();
  const isLoginPage = pathSegments(pathname.toLowerCase()).join() === 'login';
  const lastPath = useRef(pathname);

  useEffect(() => {
    if (signInRequest.get()?.path !== location.pathname) signInRequest.set(null);
    if (lastPath.current !== pathname) actionToResume.set(null);
    lastPath.current = pathname;
  }, [pathname]);

  if (!request || isLoginPage || (status !== 'signed-out' && !isUnchecked)) return null;

  return (
    <LoadBoundary
      name="The log-in form"
      fallback={null}
      errorStyle={FLOATING_UNDER_BAR}
      onClose={close}
    >
      <SignInDrawer request={request} onClose={close} />
    </LoadBoundary>
  );
}
