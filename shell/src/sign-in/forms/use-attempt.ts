import { useRef, useState } from 'react';

export interface Attempt {
  isBusy: boolean;
  error: string | null;
  /** Ignored while the last one is under way. */
  run: (work: () => Promise<void>) => void;
}

export function useAttempt(): Attempt {
  const [state, setState] = useState<Omit<Attempt, 'run'>>({ isBusy: false, error: null });
  const isRunning = useRef(false);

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

  return { ...state, run: (work) => void run(work) };
}
