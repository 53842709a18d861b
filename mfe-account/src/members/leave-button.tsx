import { Button } from '@tern/shared/ui';
import { LogOut } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { StepDownDialog, type StepDownDialogProps } from './step-down-dialog';

export interface LeaveButtonProps extends Pick<StepDownDialogProps, 'group'> {
  /** An icon alone, for a row of a list. */
  isCompact?: boolean;
}

export function LeaveButton({ group, isCompact }: LeaveButtonProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const look = isCompact
    ? ({
        variant: 'ghost',
        shape: 'icon',
        color: 'muted',
        'aria-label': `Leave ${group.name}`,
      } as const)
    : {};

  return (
    <>
      <Button {...look} title="Leave Group" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <LogOut size={isCompact ? 18 : 16} /> {!isCompact && 'Leave Group'}
      </Button>
      {isOpen && <StepDownDialog group={group} onClose={() => setOpen(false)} />}
    </>
  );
}
