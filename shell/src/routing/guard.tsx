import { links, type RouteAccess } from '@tern/shared/domain';
import { EmptyState, Link, Text } from '@tern/shared/ui';
import { LockKeyhole } from 'lucide-react';
import type { ReactNode } from 'react';

/** The site has no accounts, so only public pages open. */
export function Guard({
  access,
  children,
}: {
  access: RouteAccess;
  children: ReactNode;
}): ReactNode {
  if (access === 'public') return children;

  return (
    <EmptyState icon={<LockKeyhole />} title="This page needs an account" minH="60vh">
      <Text color="muted">
        This site does not offer accounts. Every public reading is open without one.
      </Text>
      <Link to={links.map()}>Go to the map</Link>
    </EmptyState>
  );
}
