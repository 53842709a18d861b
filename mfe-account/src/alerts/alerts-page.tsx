import { links } from '@tern/shared/domain';
import { useLocation, useMediaQuery, usePageTitle, useSwitch } from '@tern/shared/runtime';
import { LinkTabs, Stack, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { AnnouncementHistory } from '../notifications/announcement-history';
import { ProfileFrame } from '../profile-frame';
import { AlertHistory } from './alert-history';
import { ManageAlerts } from './manage/manage-alerts';
import { NotificationSettings } from './settings/notification-settings';

const TITLE = 'Notifications & Alerts';
const FITS_LABELS = '(min-width: 860px)';

// prettier-ignore
const TABS = [
  { key: 'settings', label: 'Notification Settings', short: 'Settings', needs: 'userAlerts', Panel: NotificationSettings },
  { key: 'manage', label: 'Manage Alerts', short: 'Alerts', needs: 'userAlerts', Panel: ManageAlerts },
  { key: 'history', label: 'Alert History', short: 'History', needs: 'userAlerts', Panel: AlertHistory },
  { key: 'announcements', label: 'Announcement History', short: 'Announcements', needs: 'notifications', Panel: AnnouncementHistory },
] as const;

export function AlertsPage(): ReactElement {
  const { hash } = useLocation();
  const fitsLabels = useMediaQuery(FITS_LABELS);
  const switches = {
    userAlerts: useSwitch('userAlerts'),
    notifications: useSwitch('notifications'),
  };
  const tabs = TABS.filter(({ needs }) => switches[needs]);
  const current = tabs.find(({ key }) => hash === `#${key}`) ?? tabs[0] ?? TABS[0];

  usePageTitle(current.label);
  return (
    <ProfileFrame>
      <Stack gap={1}>
        <chakra.h1 textStyle="pageTitle">{TITLE}</chakra.h1>
        <LinkTabs
          label={TITLE}
          tabs={tabs.map(({ key, label, short }) => ({
            label: fitsLabels ? label : short,
            to: links.alerts(key),
            isCurrent: key === current.key,
          }))}
        />
      </Stack>
      <chakra.h2 srOnly>{current.label}</chakra.h2>
      <current.Panel />
    </ProfileFrame>
  );
}
