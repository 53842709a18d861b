import type { Announcement, JoinRequest } from '@tern/shared/contract';
import {
  callApi,
  dismissedAnnouncements,
  privateQuery,
  publicQuery,
  useBrand,
  useQuery,
  useStore,
  type ApiQuery,
  type UseQueryResult,
} from '@tern/shared/runtime';

/** In case the event stream is blocked or full. */
export const NOTIFICATIONS_REFETCH_MS = 300_000;

/** The brand's current announcements, or with `seeAll` its history. */
export function useAnnouncements(seeAll?: true): UseQueryResult<Announcement[]> {
  const nestOrganizationId = useBrand().filters.organizationId ?? undefined;

  return useQuery({
    ...publicQuery<Announcement[]>('v1/announcements', { nestOrganizationId, seeAll }),
    refetchInterval: NOTIFICATIONS_REFETCH_MS,
  });
}

/** Those that were dismissed neither on this device nor in this account. */
export function useUnread(announcements: readonly Announcement[] = []): Announcement[] {
  const dismissed = useStore(dismissedAnnouncements);

  return announcements.filter(
    ({ announcement_id, acknowledgements }) =>
      acknowledgements.length === 0 && !dismissed.includes(announcement_id),
  );
}

export function acknowledgeAnnouncement(id: number): Promise<void> {
  return callApi('POST', `v1/announcements/${id}/acknowledge`);
}

export function joinRequestsQuery(): ApiQuery<JoinRequest[]> {
  return privateQuery('v1/join-requests');
}
