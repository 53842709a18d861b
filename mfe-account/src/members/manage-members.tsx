import { answerJoinRequest, membersQuery, recoverMember } from '@tern/shared/api';
import type { Member, Organization } from '@tern/shared/contract';
import {
  ROLE_LABELS,
  activeRole,
  formatAge,
  isArchivedMember,
  isPendingMember,
  links,
} from '@tern/shared/domain';
import { RouterLink, useClock, useQuery, useSwitch } from '@tern/shared/runtime';
import { Button, Stack } from '@tern/shared/ui';
import { ArchiveRestore, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { Waiting } from '../waiting';
import { ActiveMembers } from './active-members';
import { AnswerButtons } from './answer-buttons';
import { arrangeMembers } from './arrange';
import { PendingBadge } from './badges';
import { GroupInvitations } from './group-invitations';
import { MemberActions } from './member-actions';
import { PersonRow, Rows, Section } from './rows';
import { useChange } from './use-change';

function useAge(time: string | null): string {
  const { nowSeconds } = useClock();

  return time ? formatAge(Date.parse(time) / 1000, nowSeconds) : '';
}

function RequestRow({ member }: { member: Member }): ReactElement {
  const { user_organization_id: id, name } = member;

  return (
    <PersonRow member={member} note={`Asked ${useAge(member.requested_at)}`}>
      <PendingBadge />
      <AnswerButtons
        name={name}
        send={(answer) => answerJoinRequest(id, answer)}
        notices={{ accept: `${name} has joined.`, decline: `The request of ${name} was declined.` }}
      />
    </PersonRow>
  );
}

function ArchivedRow({ member }: { member: Member }): ReactElement {
  const { user_organization_id: id, name, organization_role: role } = member;
  const { run, isBusy } = useChange();
  const note = `${ROLE_LABELS[role ?? 'member']} · Archived ${useAge(member.deleted_at)}`;

  return (
    <PersonRow member={member} note={note}>
      <Button
        aria-label={`Recover ${name}`}
        aria-disabled={isBusy}
        onClick={() => run(() => recoverMember(id), `${name} was recovered.`)}
      >
        <ArchiveRestore size={16} /> Recover
      </Button>
    </PersonRow>
  );
}

/** The Members tab of a group's settings. */
export function ManageMembers({ group }: { group: Organization }): ReactElement {
  const members = useQuery(membersQuery(group.organization_id));
  const hasInvitations = useSwitch('inviteGroupMember');
  if (!members.data) return <Waiting what="The members" query={members} />;

  const requests = members.data.filter(isPendingMember);
  const active = members.data.filter(activeRole);
  const archived = arrangeMembers(members.data.filter(isArchivedMember), '', 'name_asc');
  const createGroup = (
    <Button asChild>
      <RouterLink to={links.newGroup()}>
        <Plus size={16} /> Create Group
      </RouterLink>
    </Button>
  );

  return (
    <Stack gap={7} mt={2}>
      <Section title="Requests" count={requests.length}>
        <Rows empty="Nobody is waiting to join.">
          {requests.map((member) => (
            <RequestRow key={member.user_organization_id} member={member} />
          ))}
        </Rows>
      </Section>

      <Section title="Members" count={active.length}>
        <ActiveMembers members={active} action={createGroup}>
          {(member) => <MemberActions group={group} member={member} />}
        </ActiveMembers>
      </Section>

      {hasInvitations && <GroupInvitations organizationId={group.organization_id} />}

      <Section title="Archived Members" count={archived.length}>
        <Rows empty="Members who leave or are archived are kept here, and can be recovered.">
          {archived.map((member) => (
            <ArchivedRow key={member.user_organization_id} member={member} />
          ))}
        </Rows>
      </Section>
    </Stack>
  );
}
