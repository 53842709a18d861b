import { RouterLink } from '@tern/shared/runtime';
import { Button, Flex, chakra } from '@tern/shared/ui';
import { FormError } from '@tern/shared/ui/form';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';

export interface CheckedFormProps {
  submitLabel: string;
  cancelTo: string;
  isBusy: boolean;
  /** A failure that belongs to no field. */
  failure: string;
  /** Stands across from the buttons. */
  aside?: ReactNode;
  onSubmit: () => void;
  children: ReactNode;
}

/** After each attempt, the focus goes to the first field that is wrong. */
export function CheckedForm(props: CheckedFormProps): ReactElement {
  const { submitLabel, cancelTo, isBusy, failure, aside, onSubmit, children } = props;
  const form = useRef<HTMLFormElement>(null);
  const [attempts, setAttempts] = useState(0);

  useEffect(() => {
    if (!isBusy) form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [attempts, isBusy]);

  return (
    <chakra.form
      ref={form}
      noValidate
      display="grid"
      gridTemplateColumns="minmax(0, 1fr)"
      gap={4}
      onSubmit={(event) => {
        event.preventDefault();
        if (isBusy) return;

        setAttempts(attempts + 1);
        onSubmit();
      }}
    >
      {children}
      {failure && <FormError>{failure}</FormError>}
      <Flex gap={2} flexWrap="wrap">
        <Button type="submit" variant="primary" aria-disabled={isBusy}>
          {isBusy ? 'Saving...' : submitLabel}
        </Button>
        <Button asChild>
          <RouterLink to={cancelTo}>Cancel</RouterLink>
        </Button>
        {aside}
      </Flex>
    </chakra.form>
  );
}
