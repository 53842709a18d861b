import { useUser } from '@tern/shared/api';
import { links } from '@tern/shared/domain';
import { Facts } from '@tern/shared/platform';
import { useSite, useSwitch } from '@tern/shared/runtime';
import { Link } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { Card } from '../console/card';

export function DeliveryCard(): ReactElement | null {
  const user = useUser();
  const hasSettings = useSwitch('userAlerts');
  const { outsideServices } = useSite();
  if (!user) return null;

  const stateOf = (service: 'mail' | 'sms', isChosen: boolean, isVerified: boolean): string => {
    if (!outsideServices.some(({ kind }) => kind === service)) return 'Not set up on this site';
    if (!isChosen) return 'Off';

    return isVerified ? 'On' : 'Not verified, so nothing is sent';
  };

  return (
    <Card title="How you are told" hint="The same for all of your platforms">
      <Facts
        facts={{
          Bell: 'On',
          Email: stateOf('mail', user.platform_alert_email_notifications, user.email_verified),
          SMS: stateOf('sms', user.platform_alert_sms_notifications, user.phone_number_verified),
        }}
      />
      {hasSettings && (
        <Link to={links.alerts('settings')} textStyle="small" alignSelf="flex-start">
          Notification Settings
        </Link>
      )}
    </Card>
  );
}
