import { Button, Stack, chakra } from '@tern/shared/ui';
import { Dialog, DialogActions, type DialogProps } from '@tern/shared/ui/dialog';
import { FormError } from '@tern/shared/ui/form';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';

/** Fields in two columns, where there is room. */
export const FieldPair = chakra('div', {
  base: {
    display: 'grid',
    gridTemplateColumns: { base: 'minmax(0, 1fr)', sm: 'repeat(2, minmax(0, 1fr))' },
    alignItems: 'start',
    gap: 4,
  },
});

export interface FormDialogProps extends DialogProps {
  submitLabel: string;
  isBusy?: boolean;
  /** A cause that no field shows. */
  failure?: string;
  /** Stands across from the buttons. */
  aside?: ReactNode;
  onSubmit: () => void;
}

export function FormDialog(props: FormDialogProps): ReactElement {
  const { submitLabel, isBusy, failure, aside, onSubmit, children, ...dialog } = props;
  const form = useRef<HTMLFormElement>(null);
  const [attempts, setAttempts] = useState(0);

  // The field that was refused may be far above the button.
  useEffect(() => {
    if (attempts > 0 && !isBusy)
      form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [attempts, isBusy]);

  return (
    <Dialog holdsDraft {...dialog}>
      <chakra.form
        ref={form}
        noValidate
        mt={3}
        onSubmit={(event) => {
          event.preventDefault();
          if (isBusy) return;

          setAttempts(attempts + 1);
          onSubmit();
        }}
      >
        <Stack gap={4}>
          {children}
          {failure && <FormError>{failure}</FormError>}
        </Stack>
        <DialogActions>
          {aside}
          <Button onClick={dialog.onClose}>Cancel</Button>
          <Button type="submit" variant="primary" aria-disabled={isBusy} opacity={isBusy ? 0.6 : 1}>
            {submitLabel}
          </Button>
        </DialogActions>
      </chakra.form>
    </Dialog>
  );
}
