import { Button, Stack, chakra } from '@tern/shared/ui';
import { Dialog, DialogActions, type DialogProps } from '@tern/shared/ui/dialog';
import { FormError } from '@tern/shared/ui/form';
import { useEffect, useRef, type ReactElement } from 'react';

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
  isBusy: boolean;
  /** A cause that no field shows. */
  failure?: string;
  onSubmit: () => void;
}

export function FormDialog(props: FormDialogProps): ReactElement {
  const { submitLabel, isBusy, failure, onSubmit, children, ...dialog } = props;
  const form = useRef<HTMLFormElement>(null);

  // The field that the server refused may be far above the button.
  useEffect(() => {
    if (!isBusy) form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [isBusy]);

  return (
    <Dialog holdsDraft {...dialog}>
      <chakra.form
        ref={form}
        noValidate
        mt={3}
        onSubmit={(event) => {
          event.preventDefault();
          if (!isBusy) onSubmit();
        }}
      >
        <Stack gap={4}>
          {children}
          {failure && <FormError>{failure}</FormError>}
        </Stack>
        <DialogActions>
          <Button onClick={dialog.onClose}>Cancel</Button>
          <Button type="submit" variant="primary" aria-disabled={isBusy} opacity={isBusy ? 0.6 : 1}>
            {submitLabel}
          </Button>
        </DialogActions>
      </chakra.form>
    </Dialog>
  );
}
