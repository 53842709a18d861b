import { Button, Stack } from '@tern/shared/ui';
import { Dialog, DialogActions, type DialogProps } from '@tern/shared/ui/dialog';
import type { ReactElement, SyntheticEvent } from 'react';

export interface FormDialogProps extends DialogProps {
  action: string;
  isBusy: boolean;
  onSubmit: () => void;
}

export function FormDialog({
  action,
  isBusy,
  onSubmit,
  children,
  ...dialog
}: FormDialogProps): ReactElement {
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    if (!isBusy) onSubmit();
  };

  return (
    <Dialog {...dialog}>
      <form noValidate onSubmit={submit}>
        <Stack gap={3} mt={4}>
          {children}
        </Stack>
        <DialogActions>
          <Button onClick={dialog.onClose}>Cancel</Button>
          <Button type="submit" variant="primary" aria-disabled={isBusy}>
            {action}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
