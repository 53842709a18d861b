import { archiveMember, changeMemberRole, useUser } from '@tern/shared/api';
import type { Member, Organization } from '@tern/shared/contract';
import { roleInSentence, type GroupRoleName } from '@tern/shared/domain';
import { Button } from '@tern/shared/ui';
import { Select } from '@tern/shared/ui/fields';
import { Archive } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { LeaveButton } from './leave-button';
import { RoleOptions } from './role-options';
import { StepDownDialog } from './step-down-dialog';
import { useChange } from './use-change';

/** What an admin can do about an active member, who may be themselves. */
export function MemberActions({
  group,
  member,
}: {
  group: Organization;
  member: Member;
}): ReactElement {
  const { user_organization_id: id, name, organization_role: role } = member;
  const isOwn = useUser()?.user_id === member.user_id;
  const { run, isBusy } = useChange();
  // Its own, as the page may still be refetching after a change of role.
  const archiving = useChange();
  const [sentRole, setSentRole] = useState<GroupRoleName>();
  const [lowerRole, setLowerRole] = useState<GroupRoleName>();

  const choose = (chosen: GroupRoleName): void => {
    if (isBusy) return;
    if (isOwn && role === 'admin') return setLowerRole(chosen);

    setSentRole(chosen);
    run(
      () => changeMemberRole(id, { organization_role: chosen }),
      `${name} is now ${roleInSentence(chosen)}.`,
    );
  };
  const archive = (): void => archiving.run(() => archiveMember(id), `${name} was archived.`);

  return (
    <>
      <Select
        w="150px"
        aria-label={`Role of ${name}`}
        value={(isBusy ? sentRole : undefined) ?? role ?? 'member'}
        onChange={({ target }) => choose(target.value as GroupRoleName)}
      >
        <RoleOptions />
      </Select>
      {isOwn ? (
        <LeaveButton group={group} isCompact />
      ) : (
        <Button
          variant="ghost"
          shape="icon"
          color="muted"
          title="Archive"
          aria-label={`Archive ${name}`}
          aria-disabled={archiving.isBusy}
          onClick={archive}
        >
          <Archive size={18} />
        </Button>
      )}
      {lowerRole && (
        <StepDownDialog
          group={group}
          stay={{ membershipId: id, role: lowerRole }}
          onClose={() => setLowerRole(undefined)}
        />
      )}
    </>
  );
}
