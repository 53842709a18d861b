import { changeMemberRole, leaveGroup, membersQuery, useUser } from '@tern/shared/api';
import type { Organization } from '@tern/shared/contract';
import { activeRole, links, roleInSentence, type GroupRoleName } from '@tern/shared/domain';
import { useMutation, useNavigate, useQuery, useQueryClient } from '@tern/shared/runtime';
import { Button, ErrorState, Loading, Stack, notify } from '@tern/shared/ui';
import { Dialog, DialogActions } from '@tern/shared/ui/dialog';
import { FormError } from '@tern/shared/ui/form';
import { useState, type ReactElement } from 'react';
import { SuccessorField } from './successor-field';
import { refreshMemberships } from './use-change';
import { useMembership } from './use-membership';

export interface StepDownDialogProps {
  group: Pick<Organization, 'organization_id' | 'name'>;
  /** An admin who stays takes this lower role. Without it, the user leaves. */
  stay?: { membershipId: number; role: GroupRoleName };
  onClose: () => void;
}

/** Confirms leaving a group, or giving up its admin's role. An admin names a successor. */
export function StepDownDialog({ group, stay, onClose }: StepDownDialogProps): ReactElement {
  const { organization_id: id, name } = group;
  const client = useQueryClient();
  const navigate = useNavigate();
  const userId = useUser()?.user_id;
  const isAdmin = useMembership(id).role === 'admin';
  const members = useQuery({ ...membersQuery(id), enabled: isAdmin });
  const [choice, setChoice] = useState('');
  const [wasTried, setTried] = useState(false);

  const others = members.data?.filter((one) => activeRole(one) && one.user_id !== userId);
  const successorId = others?.find(
    (one) => String(one.user_organization_id) === choice,
  )?.user_organization_id;

  const change = useMutation({
    networkMode: 'always',
    mutationFn: async () => {
      const successor_id = isAdmin ? successorId : undefined;

      if (!stay) await leaveGroup(id, successor_id);
      else
        await changeMemberRole(stay.membershipId, { organization_role: stay.role, successor_id });
    },
    onSuccess: () => {
      notify.success(
        stay ? `You are now ${roleInSentence(stay.role)} of ${name}.` : `You left ${name}.`,
      );
      onClose();
      void navigate(links.group(id));
    },
    onSettled: () => void refreshMemberships(client),
  });

  const confirm = (): void => {
    setTried(true);
    if (!change.isPending && (!isAdmin || successorId)) change.mutate();
  };
  const consequence = stay
    ? `As ${roleInSentence(stay.role)} you will no longer manage ${name}.`
    : `You will leave ${name}, and see only what it makes public.`;

  return (
    <Dialog role="alertdialog" title="Are you sure?" description={consequence} onClose={onClose}>
      <Stack gap={3} mt={4} _empty={{ display: 'none' }}>
        {isAdmin && others && (
          <SuccessorField
            candidates={others}
            value={choice}
            onChange={setChoice}
            isMissing={wasTried && !successorId}
          />
        )}
        {isAdmin && !others && !members.error && <Loading p={4} />}
        {isAdmin && !others && members.error && (
          <ErrorState
            title="The members could not be loaded"
            error={members.error}
            onRetry={() => void members.refetch()}
          />
        )}
        {change.error && <FormError>{change.error.message}</FormError>}
      </Stack>
      <DialogActions>
        <Button data-autofocus onClick={onClose}>
          Cancel
        </Button>
        <Button
          variant="primary"
          bg="fail"
          disabled={isAdmin && !others?.length}
          aria-disabled={change.isPending || undefined}
          onClick={confirm}
        >
          {stay ? 'Change Role' : 'Leave Group'}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
