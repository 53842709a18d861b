import { useAnnouncements, useUnread } from '@tern/shared/api';
import { useSessionStatus, useSwitch, type PanelEvents } from '@tern/shared/runtime';
import { Loading } from '@tern/shared/ui';
import { Drawer } from '@tern/shared/ui/drawer';
import { useState, type ReactElement } from 'react';
import { AlertsTab } from './alerts-tab';
import { AnnouncementsTab } from './announcements-tab';
import { LogInOffer } from './log-in-offer';
import { Tabs } from './tabs';
import { useOwnNotifications } from './use-own-notifications';

export function NotificationsDrawer({
  tab,
  onClose,
}: PanelEvents['notifications:open'] & { onClose: () => void }): ReactElement {
  const status = useSessionStatus();
  const own = useOwnNotifications();
  const unread = useUnread(useAnnouncements().data);
  const requestCount = own.requests.length + own.groups.length;
  const hasAlertsTab = useSwitch('userAlerts') || requestCount > 0;
  const [chosen, choose] = useState(tab ?? (status === 'signed-out' ? 'announcements' : 'alerts'));
  const current = hasAlertsTab ? chosen : 'announcements';

  const tabs = [
    { key: 'alerts', label: 'Alerts', count: own.total + requestCount },
    { key: 'announcements', label: 'Announcements', count: unread.length },
  ] as const;
  const alerts = {
    checking: <Loading />,
    'signed-out': <LogInOffer onClose={onClose} />,
    'signed-in': <AlertsTab own={own} onClose={onClose} />,
  }[status];

  return (
    <Drawer title="Notifications" placement="underBar" onClose={onClose}>
      <Tabs
        label="Notifications"
        tabs={hasAlertsTab ? tabs : tabs.slice(1)}
        current={current}
        onChange={choose}
      >
        {current === 'alerts' ? alerts : <AnnouncementsTab onClose={onClose} />}
      </Tabs>
    </Drawer>
  );
}
