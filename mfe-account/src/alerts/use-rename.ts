import { renameAlert } from '@tern/shared/api';
import type { ObsAlert } from '@tern/shared/contract';
import { useMutation, useQueryClient } from '@tern/shared/runtime';
import { useState } from 'react';

export interface Rename {
  name: string;
  setName: (name: string) => void;
  /** Saves the name if it has changed, and then goes on. After a failure it stays. */
  save: (onSaved: () => void) => void;
  isBusy: boolean;
  error: string | undefined;
}

export function useRename(alert: ObsAlert): Rename {
  const client = useQueryClient();
  const [name, setName] = useState(alert.name);
  const { mutate, isPending, error } = useMutation({
    networkMode: 'always',
    async mutationFn(wanted: string) {
      if (wanted === '') throw new Error('An alert needs a name.');
      if (wanted !== alert.name) await renameAlert(client, alert.obs_alert_id, wanted);
    },
  });

  return {
    name,
    setName,
    save: (onSaved) => void (isPending || mutate(name.trim(), { onSuccess: () => onSaved() })),
    isBusy: isPending,
    error: error?.message,
  };
}
