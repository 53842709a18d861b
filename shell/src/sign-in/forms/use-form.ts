import type { TextFieldProps } from '@tern/shared/ui/form';
import { useState, type SyntheticEvent } from 'react';
import { useAttempt } from './use-attempt';

export interface FieldRule {
  label: string;
  initial?: string;
  /** Says what is wrong with a value that is not empty. */
  check?: (value: string) => string | null;
}

export interface FormState {
  isBusy: boolean;
  /** A refusal that concerns no one field. */
  error: string | null;
  forgetError: () => void;
  onSubmit: (event: SyntheticEvent<HTMLFormElement>) => void;
}

type FieldProps = Pick<TextFieldProps, 'label' | 'name' | 'value' | 'onChange' | 'error'>;

export interface FormFields<Name extends string> extends FormState {
  values: Record<Name, string>;
  field: (name: Name) => FieldProps;
}

/** Every field is required. The server's `field: cause` is shown at that field. */
export function useForm<Name extends string>(
  rules: Record<Name, FieldRule>,
  submit: (values: Record<Name, string>) => Promise<void>,
): FormFields<Name> {
  type Texts = Record<Name, string>;

  const names = Object.keys(rules) as Name[];
  const [values, setValues] = useState(
    () => Object.fromEntries(names.map((name) => [name, rules[name].initial ?? ''])) as Texts,
  );
  const [faults, setFaults] = useState<Partial<Texts>>({});
  const { isBusy, error, run, forgetError } = useAttempt();

  function faultOf(name: Name): string | null {
    const { label, check } = rules[name];

    return values[name].trim() ? (check?.(values[name]) ?? null) : `${label} is required`;
  }

  function onSubmit(event: SyntheticEvent<HTMLFormElement>): void {
    const form = event.currentTarget;
    const show = (found: (readonly [Name, string])[]): boolean => {
      setFaults(Object.fromEntries(found) as Partial<Texts>);
      if (found[0]) form.querySelector<HTMLElement>(`[name=${found[0][0]}]`)?.focus();
      return found.length > 0;
    };
    const where = (explain: (name: Name) => string | null): (readonly [Name, string])[] =>
      names.flatMap((name) => {
        const fault = explain(name);
        return fault ? [[name, fault] as const] : [];
      });

    event.preventDefault();
    run(async () => {
      if (show(where(faultOf))) return;

      await submit(values).catch((cause: Error) => {
        const causes = cause.message.split('; ');
        const refused = where(
          (name) =>
            causes
              .find((text) => text.startsWith(`${name}: `))
              ?.replace(`${name}:`, rules[name].label) ?? null,
        );

        if (!show(refused)) throw cause;
      });
    });
  }

  const field = (name: Name): FieldProps => ({
    name,
    label: rules[name].label,
    value: values[name],
    error: faults[name],
    onChange(value) {
      setValues((old) => ({ ...old, [name]: value }));
      setFaults((old) => ({ ...old, [name]: undefined }));
    },
  });

  return { values, field, isBusy, error, forgetError, onSubmit };
}
