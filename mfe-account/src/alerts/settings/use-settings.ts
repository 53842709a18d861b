import { saveUserSettings, userQuery } from '@tern/shared/api';
import type { User, UserSettings } from '@tern/shared/contract';
import { useMutation, useQueryClient } from '@tern/shared/runtime';
import { notify } from '@tern/shared/ui';
import { useState } from 'react';

export type SettingsChange = Partial<UserSettings>;

/** A change shows at once, and is taken back if it cannot be saved. */
export function useSettings(user: User): [shown: User, change: (change: SettingsChange) => void] {
  const client = useQueryClient();
  const [unsaved, setUnsaved] = useState<SettingsChange[]>([]);
  const { mutate } = useMutation({
    mutationFn: saveUserSettings,
    networkMode: 'always',
    // One call at a time, so that the last press wins.
    scope: { id: 'notification-settings' },
    async onSuccess(saved) {
      const { queryKey } = userQuery();

      await client.cancelQueries({ queryKey });
      client.setQueryData<User>(queryKey, (shown) => shown && saved);
    },
    onError: () => notify.error('There was an error saving your data. Please try again.'),
    onSettled: (_saved, _error, change) => setUnsaved((all) => all.filter((one) => one !== change)),
  });

  return [
    unsaved.reduce<User>((shown, change) => ({ ...shown, ...change }), user),
    (change) => {
      setUnsaved((all) => [...all, change]);
      mutate(change);
    },
  ];
}
