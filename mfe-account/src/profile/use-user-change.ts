import { userQuery } from '@tern/shared/api';
import type { User } from '@tern/shared/contract';
import { useQueryClient } from '@tern/shared/runtime';
import { useState } from 'react';

type Work = () => Promise<User> | Promise<void>;

export interface UserChange {
  /** `work` resolves to the new record, if it changed. A call made during another is dropped. */
  run: (work: Work) => void;
  isBusy: boolean;
  /** Why the last call failed. */
  error: string | undefined;
}

/** One call at a time about the user's account. Its reply shows at once in every remote. */
export function useUserChange(): UserChange {
  const queryClient = useQueryClient();
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<string>();

  async function perform(work: Work): Promise<void> {
    setBusy(true);
    setError(undefined);
    try {
      const user = await work();
      const { queryKey } = userQuery();

      // After a sign-out there is no record, and a late reply must not bring it back.
      if (user) queryClient.setQueryData<User>(queryKey, (shown) => shown && user);
    } catch (failure) {
      setError(failure instanceof Error ? failure.message : String(failure));
    } finally {
      setBusy(false);
    }
  }

  return { run: (work) => void (isBusy || perform(work)), isBusy, error };
}
