import { alertEventsQuery, joinRequestsQuery, useVerificationRequests } from '@tern/shared/api';
import type { AlertEvents, GroupVerification, JoinRequest } from '@tern/shared/contract';
import { useIsSignedIn, useQuery, useSwitch } from '@tern/shared/runtime';

const MOST_EVENTS = 50;

export interface OwnNotifications extends AlertEvents {
  requests: JoinRequest[];
  /** For a site admin, the groups that ask to be verified. */
  groups: GroupVerification[];
  isLoading: boolean;
  error: Error | null;
  retry: () => void;
}

/** The signed-in user's undismissed alerts, and the requests to join their groups. */
export function useOwnNotifications(): OwnNotifications {
  const isSignedIn = useIsSignedIn();
  const hasAlerts = useSwitch('userAlerts');
  const events = useQuery({
    ...alertEventsQuery({ alertStatus: 'active', limit: MOST_EVENTS }),
    enabled: isSignedIn && hasAlerts,
  });
  const requests = useQuery({ ...joinRequestsQuery(), enabled: isSignedIn });
  const groups = useVerificationRequests();
  const failed = [events, requests, groups].filter(({ isError }) => isError);

  return {
    ...(events.data ?? { events: [], total: 0 }),
    requests: requests.data ?? [],
    groups: groups.data ?? [],
    isLoading: events.isLoading || requests.isLoading,
    error: failed[0]?.error ?? null,
    retry: () => failed.forEach((query) => void query.refetch()),
  };
}
