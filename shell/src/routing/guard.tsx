import { membershipsQuery, useUser } from '@tern/shared/api';
import { pathSegments, type RouteRule } from '@tern/shared/domain';
import {
  bus,
  useBusEvent,
  useLocation,
  useNavigate,
  usePageTitle,
  useQuery,
  useSessionStatus,
} from '@tern/shared/runtime';
import { Button, EmptyState, ErrorState, Loading, Text } from '@tern/shared/ui';
import { LockKeyhole, ShieldX } from 'lucide-react';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { SessionPending } from '../session/session-pending';

export interface GuardProps {
  rule: RouteRule;
  children: ReactNode;
}

const askToSignIn = (): void => bus.emit('sign-in:request', {});

function Unauthorized(): ReactElement {
  usePageTitle('Unauthorized');
  return (
    <EmptyState icon={<ShieldX />} title="Unauthorized" minH="60vh">
      <Text color="muted" maxW="460px">
        You are not authorized to view this page. If you feel this is in error, please contact your
        administrator.
      </Text>
    </EmptyState>
  );
}

function GroupAdminOnly({ rule, children }: GuardProps): ReactNode {
  const { data, error, refetch } = useQuery(membershipsQuery());
  const segments = pathSegments(useLocation().pathname);
  const groupId = segments[pathSegments(rule.prefix).indexOf(':id')];

  if (!data) {
    if (!error) return <Loading minH="60vh" />;

    const retry = (): void => void refetch();
    return <ErrorState title="Your groups could not be loaded" error={error} onRetry={retry} />;
  }

  const isAdmin = data.some(
    ({ organization_id: id, organization_role: role, deleted_at: archivedAt }) =>
      String(id) === groupId && role === 'admin' && !archivedAt,
  );
  return isAdmin ? children : <Unauthorized />;
}

/** The page keeps its address under the drawer, so signing in ends where it began. */
function SignInPrompt(): ReactElement {
  usePageTitle('Log in');
  return (
    <EmptyState icon={<LockKeyhole />} title="This page needs an account" minH="60vh">
      <Text color="muted">Every public reading is open without one.</Text>
      <Button variant="primary" aria-haspopup="dialog" onClick={askToSignIn}>
        Log in or create an account
      </Button>
    </EmptyState>
  );
}

/** Shows a page to those whom its rule admits. The server checks each of its calls again. */
export function Guard({ rule, children }: GuardProps): ReactNode {
  const status = useSessionStatus();
  const user = useUser();
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const isPublic = rule.access === 'public';
  const admittedAt = useRef<string>(null);

  // The drawer opens for someone who arrives signed out, and not for one whose session ends here.
  useEffect(() => {
    if (status === 'signed-in') admittedAt.current = pathname;
    if (status !== 'signed-out' || admittedAt.current === pathname) return;

    admittedAt.current = null;
    if (!isPublic) askToSignIn();
  }, [status, isPublic, pathname]);

  useBusEvent('sign-out:request', () => {
    if (!isPublic) void navigate('/');
  });

  if (isPublic) return children;
  if (status === 'checking') return <SessionPending />;
  if (!user) return <SignInPrompt />;
  if (rule.access === 'signed-in' || user.role === 'admin') return children;
  if (rule.access === 'site-admin') return <Unauthorized />;

  return <GroupAdminOnly rule={rule}>{children}</GroupAdminOnly>;
}
