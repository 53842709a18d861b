import { Input, Stack, Text, chakra } from '@tern/shared/ui';
import { useId, type ReactElement } from 'react';

export interface NameFieldProps {
  label: string;
  value: string;
  error: Error | null;
  onChange: (value: string) => void;
}

export function NameField({ label, value, error, onChange }: NameFieldProps): ReactElement {
  const id = useId();

  return (
    <Stack gap={1}>
      <chakra.label htmlFor={id} textStyle="label">
        {label}
      </chakra.label>
      <Input
        id={id}
        data-autofocus
        maxLength={100}
        autoComplete="off"
        enterKeyHint="done"
        aria-invalid={error !== null}
        aria-describedby={error ? `${id}-error` : undefined}
        value={value}
        onChange={({ target }) => onChange(target.value)}
        onFocus={({ target }) => target.select()}
      />
      {error && (
        <Text id={`${id}-error`} role="alert" color="fail" textStyle="caption">
          {error.message}
        </Text>
      )}
    </Stack>
  );
}
