import { TRIES_FOR_EACH_CODE } from '@tern/shared/domain';
import { ApiError } from '@tern/shared/runtime';
import { useRef } from 'react';

export interface CodeTries {
  /** Passes a refusal on, in other words once the code can no longer work. */
  explain: (refusal: unknown) => never;
  startOver: () => void;
}

/** The server's refusals all read the same, so that none gives an account away. The form counts. */
export function useCodeTries(): CodeTries {
  const tries = useRef(0);

  return {
    explain(refusal) {
      const isAboutCode =
        refusal instanceof ApiError && refusal.status === 422 && !/^\w+: /.test(refusal.message);

      if (!isAboutCode || ++tries.current < TRIES_FOR_EACH_CODE) throw refusal;
      throw new Error(`That code has had its ${TRIES_FOR_EACH_CODE} tries. Ask for a new one.`);
    },
    startOver() {
      tries.current = 0;
    },
  };
}
