import { decideVerification } from '@tern/shared/api';
import type { GroupVerification } from '@tern/shared/contract';
import { notify } from '@tern/shared/ui';
import { TextField } from '@tern/shared/ui/form';
import { useState, type ReactElement } from 'react';
import { FormDialog } from '../../console/form-dialog';
import { useChange } from '../../console/use-change';
import { readRefusal } from '../parts/refusal';
import { holdings } from './holdings';

export interface Denial {
  group: GroupVerification;
  decision: 'declined' | 'withdrawn';
}

function wordsOf({ group, decision }: Denial): Record<'title' | 'about' | 'verb' | 'done', string> {
  return decision === 'declined'
    ? {
        title: `Decline ${group.name}?`,
        about: 'It stays private, and its admins may ask again.',
        verb: 'Decline request',
        done: `The request of ${group.name} is declined.`,
      }
    : {
        title: `Withdraw the verification of ${group.name}?`,
        about: `It has ${holdings(group)}. All that it holds leaves the public site at once. Nothing is deleted.`,
        verb: 'Withdraw verification',
        done: `${group.name} is no longer verified.`,
      };
}

export function ReasonDialog(props: Denial & { onClose: () => void }): ReactElement {
  const { group, decision, onClose } = props;
  const words = wordsOf(props);
  const [reason, setReason] = useState('');
  const change = useChange(() => decideVerification(group.organization_id, { decision, reason }));
  const { byField, rest } = readRefusal(change.error, ['reason']);

  const finish = (): void => {
    notify.success(words.done);
    onClose();
  };

  return (
    <FormDialog
      title={words.title}
      description={words.about}
      submitLabel={words.verb}
      isBusy={change.isPending}
      failure={rest}
      onSubmit={() => change.mutate(undefined, { onSuccess: finish })}
      onClose={onClose}
    >
      <TextField
        data-autofocus
        label="Reason"
        hint="The group's admins get it by email, and see it in their settings."
        aria-required
        value={reason}
        onChange={setReason}
        error={byField.reason}
      />
    </FormDialog>
  );
}
