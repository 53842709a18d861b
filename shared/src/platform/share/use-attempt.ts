import { useEffect, useEffectEvent, useState } from 'react';

/** It has neither a value nor an error while it is under way. */
export interface Attempt<Value> {
  value?: Value;
  error?: Error;
  retry: () => void;
}

/** Does the work once, as soon as there is any, and again on `retry`. Nothing is cached. */
export function useAttempt<Value>(work: (() => Promise<Value>) | undefined): Attempt<Value> {
  const [round, setRound] = useState(0);
  const [outcome, setOutcome] = useState<{ value?: Value; error?: Error }>({});
  const start = useEffectEvent(() => work?.());
  const hasWork = work !== undefined;

  useEffect(() => {
    let isWanted = true;

    start()?.then(
      (value) => isWanted && setOutcome({ value }),
      (error: unknown) =>
        isWanted && setOutcome({ error: error instanceof Error ? error : Error(String(error)) }),
    );
    return () => void (isWanted = false);
  }, [hasWork, round]);

  const retry = (): void => {
    setOutcome({});
    setRound(round + 1);
  };

  return { ...outcome, retry };
}
