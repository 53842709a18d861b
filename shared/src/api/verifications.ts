import type { GroupVerification, VerificationDecision } from '@tern/shared/contract';
import {
  callApi,
  privateQuery,
  useQuery,
  type ApiQuery,
  type UseQueryResult,
} from '@tern/shared/runtime';
import { NOTIFICATIONS_REFETCH_MS } from './notifications';
import { useUser } from './user';

export function verificationsQuery(state?: 'requested'): ApiQuery<GroupVerification[]> {
  return privateQuery('v1/verifications', { state });
}

/** The groups that wait for a site admin's answer. Anyone else asks for nothing. */
export function useVerificationRequests(): UseQueryResult<GroupVerification[]> {
  const isSiteAdmin = useUser()?.role === 'admin';

  return useQuery({
    ...verificationsQuery('requested'),
    enabled: isSiteAdmin,
    select: (groups) => (isSiteAdmin ? groups : []),
    refetchInterval: NOTIFICATIONS_REFETCH_MS,
  });
}

export function decideVerification(id: number, body: VerificationDecision): Promise<void> {
  return callApi('PUT', `v1/organizations/${id}/verification`, { body });
}
