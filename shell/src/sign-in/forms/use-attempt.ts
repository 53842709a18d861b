import { notify } from '@tern/shared/ui';
import { useEffect, useRef, useState } from 'react';

export interface Attempt {
  isBusy: boolean;
  /** It has been shown as a notification, and so read out. */
  error: string | null;
  /** Ignored while the last one is under way. */
  run: (work: () => Promise<void>) => void;
  forgetError: () => void;
}

export function useAttempt(): Attempt {
  const [state, setState] = useState<Pick<Attempt, 'isBusy' | 'error'>>({
    isBusy: false,
    error: null,
  });
  const isRunning = useRef(false);

  useEffect(() => {
    const { error } = state;
    if (!error) return;

    notify.error(error);
    return () => notify.withdraw(error);
  }, [state]);

  async function run(work: () => Promise<void>): Promise<void> {
    if (isRunning.current) return;

    isRunning.current = true;
    setState({ isBusy: true, error: null });

    const error = await work().then(
      () => null,
      (cause: Error) => cause.message,
    );
    isRunning.current = false;
    setState({ isBusy: false, error });
  }

  return {
    ...state,
    run: (work) => void run(work),
    forgetError: () => setState((old) => ({ ...old, error: null })),
  };
}
