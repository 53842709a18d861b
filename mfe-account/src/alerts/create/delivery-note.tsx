import { useUser } from '@tern/shared/api';
import { links } from '@tern/shared/domain';
import { useSite } from '@tern/shared/runtime';
import { Link, Text } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { describeDelivery } from '../channels';

/** `isLinked` is for after saving: before, the link would throw the form away. */
export function DeliveryNote({ isLinked }: { isLinked?: boolean }): ReactElement | null {
  const user = useUser();
  const site = useSite();
  if (!user) return null;

  return (
    <Text textStyle="small" color="muted" overflowWrap="anywhere">
      {describeDelivery(user, site)}{' '}
      {isLinked && <Link to={links.alerts('settings')}>Notification Settings</Link>}
    </Text>
  );
}
