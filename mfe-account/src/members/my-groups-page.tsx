import { membershipsQuery, organizationsQuery, useUser } from '@tern/shared/api';
import type { Membership, Organization } from '@tern/shared/contract';
import { activeRole, compareText, links } from '@tern/shared/domain';
import { RouterLink, usePageTitle, useQuery, useSwitch } from '@tern/shared/runtime';
import { Button, EmptyState, Flex, Link, Text, chakra } from '@tern/shared/ui';
import { Plus, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { ProfileFrame } from '../profile-frame';
import { Waiting } from '../waiting';
import { CountBadge } from './badges';
import { MyGroupsList, type MyGroup } from './my-groups-list';
import { OwnInvitations } from './own-invitations';
import { KEEPS_FOCUS } from './use-change';

const TITLE = 'My Groups';

function myGroups(memberships: Membership[], groups: Organization[]): MyGroup[] {
  return groups
    .flatMap((group) => {
      const own = memberships.find((one) => one.organization_id === group.organization_id);

      return own && !own.deleted_at ? [{ group, role: activeRole(own) }] : [];
    })
    .sort((a, b) => compareText(a.group.name, b.group.name));
}

function NoGroups(): ReactElement {
  return (
    <EmptyState layerStyle="card" icon={<Users />} title="You are not in a group yet." py={16}>
      <Text color="muted">
        Groups own platforms and datasets. <Link to={links.groups()}>Find one to join</Link>, or
        create your own.
      </Text>
    </EmptyState>
  );
}

/** The invitation's link leads here, also for someone who is logged in under another address. */
function InvitationHint(): ReactElement {
  const user = useUser();

  return (
    <Text textStyle="caption" color="muted" overflowWrap="anywhere">
      {user?.email_verified
        ? `Invitations to ${user.email} show here until they expire. For one to another address, log in with that address.`
        : 'Invitations show here once your email address is verified.'}
    </Text>
  );
}

export function MyGroupsPage(): ReactElement {
  const memberships = useQuery(membershipsQuery());
  const groups = useQuery(organizationsQuery());
  const hasInvitations = useSwitch('inviteGroupMember');
  const rows = memberships.data && groups.data && myGroups(memberships.data, groups.data);

  usePageTitle(TITLE);
  return (
    <ProfileFrame {...KEEPS_FOCUS}>
      <Flex alignItems="center" gap={2} flexWrap="wrap">
        <chakra.h1 textStyle="pageTitle">{TITLE}</chakra.h1>
        {rows && <CountBadge count={rows.length} />}
        <Button asChild variant="primary" ml="auto">
          <RouterLink to={links.createGroup()}>
            <Plus size={16} /> Create a Group
          </RouterLink>
        </Button>
      </Flex>

      {hasInvitations && <OwnInvitations />}
      {!rows && <Waiting what="Your groups" query={memberships.data ? groups : memberships} />}
      {rows && (rows.length > 0 ? <MyGroupsList rows={rows} /> : <NoGroups />)}
      {hasInvitations && <InvitationHint />}
    </ProfileFrame>
  );
}
