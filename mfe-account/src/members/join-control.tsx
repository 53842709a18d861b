import { answerInvitation, ownInvitationsQuery, requestToJoin } from '@tern/shared/api';
import type { Organization } from '@tern/shared/contract';
import { roleInSentence } from '@tern/shared/domain';
import { useIsSignedIn, useQuery, useSignedInAction, useSwitch } from '@tern/shared/runtime';
import { Button, Flex, notify } from '@tern/shared/ui';
import { MailCheck, RotateCw, UserRoundPlus } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { PendingBadge, RoleBadge } from './badges';
import { LeaveButton } from './leave-button';
import { RequestButtons } from './request-buttons';
import { KEEPS_FOCUS, useChange } from './use-change';
import { useMembership } from './use-membership';

export interface JoinControlProps {
  group: Organization;
  /** For a row of a list, where a member sees their role in place of Leave Group. */
  isCompact?: boolean;
}

function Control({ group, isCompact }: JoinControlProps): ReactNode {
  const { organization_id: id, name } = group;
  const { role, isPending, isLoading, error, retry } = useMembership(id);
  const { run, isBusy } = useChange();
  const isSignedIn = useIsSignedIn();
  const mayBeInvited = useSwitch('inviteGroupMember') && isSignedIn;
  const invitations = useQuery({ ...ownInvitationsQuery(), enabled: mayBeInvited });
  const invitation = mayBeInvited && invitations.data?.find((one) => one.organization_id === id);

  // Someone who had to log in first may turn out to be a member, or to be invited.
  const join = (): void => {
    if (role) notify.success(`You are already a member of ${name}.`);
    else if (!isPending && !invitation) run(() => requestToJoin(id), `You asked to join ${name}.`);
  };
  const ask = useSignedInAction(`join:${id}`, join, !isLoading && !invitations.isLoading);
  const button = { variant: isCompact ? 'outline' : 'primary', 'aria-disabled': isBusy } as const;

  if (isLoading) return null;
  if (error) {
    return (
      <Button variant="ghost" onClick={retry}>
        <RotateCw size={16} /> Role not loaded. Retry
      </Button>
    );
  }
  if (role) return isCompact ? <RoleBadge role={role} /> : <LeaveButton group={group} />;
  if (invitation) {
    const accept = (): Promise<unknown> => answerInvitation(invitation.invitation_id, 'accept');
    const joined = `You joined ${name} as ${roleInSentence(invitation.organization_role)}.`;

    return (
      <Button {...button} onClick={() => run(accept, joined)}>
        <MailCheck size={16} /> Accept Invitation
      </Button>
    );
  }
  if (isPending) {
    return (
      <>
        <PendingBadge />
        <RequestButtons group={group} isCompact={isCompact} />
      </>
    );
  }
  return (
    <Button {...button} onClick={ask}>
      <UserRoundPlus size={16} /> Request to Join
    </Button>
  );
}

/** The next step that this person can take toward a group, or out of it. */
export function JoinControl(props: JoinControlProps): ReactElement {
  return (
    <Flex
      display="inline-flex"
      alignItems="center"
      gap={props.isCompact ? 0.5 : 2}
      {...KEEPS_FOCUS}
    >
      <Control {...props} />
    </Flex>
  );
}
