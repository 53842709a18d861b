import { requestToJoin, withdrawJoinRequest } from '@tern/shared/api';
import type { Organization } from '@tern/shared/contract';
import { Button } from '@tern/shared/ui';
import { Send, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useChange } from './use-change';

export interface RequestButtonsProps {
  group: Pick<Organization, 'organization_id' | 'name'>;
  isCompact?: boolean;
}

/** What a person can do about their own pending request. */
export function RequestButtons({ group, isCompact }: RequestButtonsProps): ReactElement {
  const { organization_id: id, name } = group;
  const { run, isBusy } = useChange();
  const look = isCompact ? ({ variant: 'ghost', shape: 'icon', color: 'muted' } as const) : {};

  return (
    <>
      <Button
        {...look}
        title="Resend request"
        aria-label={`Resend request to join ${name}`}
        aria-disabled={isBusy}
        onClick={() => run(() => requestToJoin(id), `Your request was sent to ${name} again.`)}
      >
        <Send size={16} /> {!isCompact && 'Resend'}
      </Button>
      <Button
        {...look}
        title="Withdraw request"
        aria-label={`Withdraw request to join ${name}`}
        aria-disabled={isBusy}
        onClick={() => run(() => withdrawJoinRequest(id), 'Your request was withdrawn.')}
      >
        <X size={16} /> {!isCompact && 'Withdraw'}
      </Button>
    </>
  );
}
