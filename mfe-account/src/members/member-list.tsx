import { membersQuery } from '@tern/shared/api';
import type { Organization } from '@tern/shared/contract';
import { activeRole } from '@tern/shared/domain';
import { useQuery } from '@tern/shared/runtime';
import { EmptyState, Stack } from '@tern/shared/ui';
import { LockKeyhole } from 'lucide-react';
import type { ReactElement } from 'react';
import { Waiting } from '../waiting';
import { ActiveMembers } from './active-members';
import { RoleBadge } from './badges';
import { useMembership } from './use-membership';

/** The Members tab of a group's page. */
export function MemberList({ group }: { group: Organization }): ReactElement {
  const { role, isAdmin, isLoading, error, retry } = useMembership(group.organization_id);
  const maySee = role !== null || isAdmin;
  const members = useQuery({ ...membersQuery(group.organization_id), enabled: maySee });

  if (isLoading || error) return <Waiting what="Your groups" query={{ error, refetch: retry }} />;
  if (!maySee) {
    return (
      <EmptyState
        layerStyle="card"
        icon={<LockKeyhole />}
        title="You must be a member of this organization to view its members."
      />
    );
  }
  if (!members.data) return <Waiting what="The members" query={members} />;

  return (
    <Stack gap={3}>
      <ActiveMembers members={members.data.filter(activeRole)}>
        {(member) => <RoleBadge role={member.organization_role ?? 'member'} />}
      </ActiveMembers>
    </Stack>
  );
}
