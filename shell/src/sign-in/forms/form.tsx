import { Button, Text, chakra } from '@tern/shared/ui';
import { FormError } from '@tern/shared/ui/form';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import type { FormState } from './use-form';

export const TextButton = chakra(
  'button',
  {
    base: {
      minH: { base: 'touch', md: 6 },
      color: 'primary',
      textStyle: 'label',
      textDecoration: 'underline',
      textUnderlineOffset: '3px',
      cursor: 'pointer',
    },
  },
  { defaultProps: { type: 'button' } },
);

export interface FormProps {
  form: FormState;
  submitLabel: string;
  /** The way to another step, under the button. */
  footer: ReactNode;
  children: ReactNode;
}

/** One step. It takes the focus, as it replaces the step whose button had it. */
export function Form({ form, submitLabel, footer, children }: FormProps): ReactElement {
  const { isBusy, error, onSubmit } = form;
  const element = useRef<HTMLFormElement>(null);

  useEffect(() => {
    const first = element.current?.querySelector('input');

    first?.setAttribute('data-autofocus', '');
    first?.focus();
  }, []);

  return (
    <chakra.form ref={element} noValidate onSubmit={onSubmit} display="grid" gap={4}>
      {children}
      {error && <FormError isQuiet>{error}</FormError>}
      <Button type="submit" variant="primary" h="touch" aria-disabled={isBusy}>
        {submitLabel}
      </Button>
      <Text textStyle="small" color="muted" textAlign="center">
        {footer}
      </Text>
    </chakra.form>
  );
}
