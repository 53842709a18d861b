import { submitIceReport } from '@tern/shared/api';
import type { IceReport } from '@tern/shared/contract';
import { useClock, useMutation, usePreferences } from '@tern/shared/runtime';
import { useState, type SyntheticEvent } from 'react';
import {
  EMPTY_DRAFT,
  findFaults,
  toSubmission,
  type Draft,
  type Faults,
  type Present,
} from './draft';

export interface IceForm {
  draft: Draft;
  /** None are shown before the first Submit. */
  faults: Faults;
  present: Present;
  isSending: boolean;
  outcome: IceReport | Error | undefined;
  change: (changes: Partial<Draft>) => void;
  submit: (event: SyntheticEvent<HTMLFormElement>) => void;
  dismissOutcome: () => void;
}

const FIRST_FAULTY = 'input[aria-invalid], [aria-invalid] input';

export function useIceForm(): IceForm {
  const { timeZone } = usePreferences();
  const { nowSeconds } = useClock();
  const [draft, setDraft] = useState(EMPTY_DRAFT);
  // The clock ticks behind the real time, by which Submit judges.
  const [triedAt, setTriedAt] = useState<number>();
  const present = { nowSeconds: Math.max(nowSeconds, triedAt ?? 0), timeZone };

  const sending = useMutation({
    mutationFn: submitIceReport,
    networkMode: 'always',
    onSuccess() {
      setDraft(EMPTY_DRAFT);
      setTriedAt(undefined);
    },
  });

  function submit(event: SyntheticEvent<HTMLFormElement>): void {
    const form = event.currentTarget;
    const now = Date.now() / 1000;

    event.preventDefault();
    if (sending.isPending) return;

    setTriedAt(now);
    if (Object.keys(findFaults(draft, { nowSeconds: now, timeZone })).length > 0) {
      requestAnimationFrame(() => form.querySelector<HTMLElement>(FIRST_FAULTY)?.focus());
    } else {
      sending.mutate(toSubmission(draft, timeZone));
    }
  }

  return {
    draft,
    faults: triedAt === undefined ? {} : findFaults(draft, present),
    present,
    isSending: sending.isPending,
    outcome: sending.error ?? sending.data,
    change: (changes) => setDraft((current) => ({ ...current, ...changes })),
    submit,
    dismissOutcome: sending.reset,
  };
}
