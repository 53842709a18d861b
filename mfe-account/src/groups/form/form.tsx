import { chakra } from '@tern/shared/ui';
import type { ReactElement, ReactNode } from 'react';

interface FormProps {
  label: string;
  onSubmit: () => void;
  children: ReactNode;
}

/** A refused form takes the keyboard to its first wrong field, which may be out of sight. */
export function Form({ label, onSubmit, children }: FormProps): ReactElement {
  return (
    <chakra.form
      noValidate
      aria-label={label}
      display="flex"
      flexDirection="column"
      gap={4}
      onSubmit={(event) => {
        const form = event.currentTarget;

        event.preventDefault();
        onSubmit();
        requestAnimationFrame(() => form.querySelector<HTMLElement>('[aria-invalid]')?.focus());
      }}
    >
      {children}
    </chakra.form>
  );
}
