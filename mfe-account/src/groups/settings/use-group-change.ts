import { groupQuery } from '@tern/shared/api';
import type { GroupDetail } from '@tern/shared/contract';
import { useMutation, useQueryClient } from '@tern/shared/runtime';
import { notify } from '@tern/shared/ui';
import { refreshMemberships } from '../../members/use-change';

export interface GroupChange {
  isBusy: boolean;
  failure: string | undefined;
  /** Makes the call, and shows the group that it gives. A second press meanwhile does nothing. */
  run: (call: () => Promise<GroupDetail>, success: string) => void;
}

export function useGroupChange(): GroupChange {
  const client = useQueryClient();
  const { mutate, isPending, error } = useMutation({
    networkMode: 'always',
    mutationFn: (call: () => Promise<GroupDetail>) => call(),
    onSuccess(group) {
      client.setQueryData(groupQuery(group.organization_id).queryKey, group);
      void refreshMemberships(client);
    },
  });

  return {
    isBusy: isPending,
    failure: error?.message,
    run(call, success) {
      if (!isPending) mutate(call, { onSuccess: () => notify.success(success) });
    },
  };
}
