import {
  NOTIFICATIONS_REFETCH_MS,
  alertEventsQuery,
  joinRequestsQuery,
  useAnnouncements,
  useUnread,
  useVerificationRequests,
} from '@tern/shared/api';
import { bus, useIsSignedIn, useQuery, useSwitch } from '@tern/shared/runtime';
import { Button, Span } from '@tern/shared/ui';
import { Bell as BellIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { DelayedAnnouncement } from './delayed-announcement';
import { useDrawerAnchors } from './use-drawer-anchors';

/** The alerts and requests that wait for the signed-in user. */
function useOwnCount(): number {
  const isSignedIn = useIsSignedIn();
  const hasAlerts = useSwitch('userAlerts');
  const events = useQuery({
    ...alertEventsQuery({ alertStatus: 'active', limit: 1 }),
    enabled: isSignedIn && hasAlerts,
    refetchInterval: NOTIFICATIONS_REFETCH_MS,
  });
  const requests = useQuery({
    ...joinRequestsQuery(),
    enabled: isSignedIn,
    refetchInterval: NOTIFICATIONS_REFETCH_MS,
  });
  const groups = useVerificationRequests().data?.length ?? 0;

  return isSignedIn ? (events.data?.total ?? 0) + (requests.data?.length ?? 0) + groups : 0;
}

export function Bell(): ReactElement {
  const unread = useUnread(useAnnouncements().data);
  const ownCount = useOwnCount();
  const count = ownCount + unread.length;
  const [first] = unread;
  const tab = ownCount === 0 && first ? 'announcements' : undefined;

  useDrawerAnchors();
  return (
    <>
      <Button
        variant="ghost"
        shape="icon"
        position="relative"
        aria-label={count > 0 ? `Notifications, ${count} new` : 'Notifications'}
        aria-haspopup="dialog"
        onClick={() => bus.emit('notifications:open', { tab })}
      >
        <BellIcon size={20} />
        {count > 0 && (
          <Span
            position="absolute"
            top="2px"
            right="2px"
            minW="18px"
            px={1}
            bg="accentOnInk"
            color="ink"
            borderRadius="full"
            fontSize="12px"
            fontWeight={700}
            lineHeight="18px"
          >
            {count > 99 ? '99+' : count}
          </Span>
        )}
      </Button>
      {first && <DelayedAnnouncement key={first.announcement_id} announcement={first} />}
    </>
  );
}
