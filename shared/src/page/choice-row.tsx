import { DROPDOWN_ROW, chakra } from '@tern/shared/ui';
import type { ReactElement, ReactNode } from 'react';

export interface ChoiceRowProps {
  type?: 'checkbox' | 'radio';
  name?: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
  children: ReactNode;
}

/** A checkbox or a radio button as a row of a dropdown. */
export function ChoiceRow({ onChange, children, ...input }: ChoiceRowProps): ReactElement {
  return (
    <chakra.label {...DROPDOWN_ROW} opacity={input.disabled ? 0.45 : 1}>
      <chakra.input
        type="checkbox"
        boxSize={4}
        flexShrink={0}
        accentColor="primary"
        onChange={({ target }) => onChange(target.checked)}
        {...input}
      />
      {children}
    </chakra.label>
  );
}
