import { lazyComponent, type PanelProps } from '@tern/shared/runtime';
import type { ReactElement } from 'react';

const NotificationsDrawer = lazyComponent(
  async () => (await import('./notifications/notifications-drawer')).NotificationsDrawer,
);
const CreateAlertPanel = lazyComponent(
  async () => (await import('./alerts/create/create-alert-panel')).CreateAlertPanel,
);

/** The panels that the shell opens over any page. Each is fetched when it is first asked for. */
export default function AccountPanels({ request, onClose }: PanelProps): ReactElement | null {
  switch (request.name) {
    case 'notifications:open':
      return <NotificationsDrawer {...request.payload} onClose={onClose} />;
    case 'alert:create':
      return <CreateAlertPanel {...request.payload} onClose={onClose} />;
  }
}
