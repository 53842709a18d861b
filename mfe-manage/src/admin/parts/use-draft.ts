import { useState } from 'react';
import { readRefusal } from './refusal';

type TextKey<Draft> = {
  [Key in keyof Draft]: Draft[Key] extends string ? Key : never;
}[keyof Draft];

export interface DraftState<Draft> {
  draft: Draft;
  set: (change: Partial<Draft>) => void;
  /** A text field's props, with the server's objection to it. */
  field: (name: TextKey<Draft> & string) => {
    value: string;
    onChange: (value: string) => void;
    error?: string;
  };
  failure?: string;
}

/** A form whose fields are named as the API names them. */
export function useDraft<Draft extends object>(
  initial: Draft,
  error: Error | null,
): DraftState<Draft> {
  const [draft, setDraft] = useState(initial);
  const { byField, rest } = readRefusal(error, Object.keys(draft));
  const set = (change: object): void => setDraft((old) => ({ ...old, ...change }));

  return {
    draft,
    set,
    field: (name) => ({
      value: String(draft[name]),
      onChange: (value) => set({ [name]: value }),
      error: byField[name],
    }),
    failure: rest,
  };
}
