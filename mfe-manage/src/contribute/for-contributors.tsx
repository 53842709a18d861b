import { useContributedGroups } from '@tern/shared/api';
import type { Organization } from '@tern/shared/contract';
import { links } from '@tern/shared/domain';
import { EmptyState, ErrorState, Link, Loading, Text } from '@tern/shared/ui';
import { Users } from 'lucide-react';
import type { ReactElement } from 'react';

export interface ForContributorsProps {
  /** What groups own: 'Platforms'. */
  things: string;
  children: (groups: Organization[]) => ReactElement;
}

/** Shows its form to someone who may add to a group, and tells anyone else how to get there. */
export function ForContributors({ things, children }: ForContributorsProps): ReactElement {
  const { groups, error, retry } = useContributedGroups();

  if (groups?.length) return children(groups);
  if (error)
    return <ErrorState title="Your groups could not be loaded" error={error} onRetry={retry} />;
  if (!groups) return <Loading minH="40vh" />;

  return (
    <EmptyState layerStyle="card" icon={<Users />} title={`${things} belong to groups.`} py={16}>
      <Text color="muted" maxW="460px">
        You need to be a contributor or an admin of one.{' '}
        <Link to={links.newGroup()}>Create a group</Link>, or{' '}
        <Link to={links.groups()}>join one</Link> and ask its admins to make you a contributor.
      </Text>
    </EmptyState>
  );
}
