import { links } from '@tern/shared/domain';
import { bus, useBrand, useLocation, useNavigate } from '@tern/shared/runtime';
import { useEffect, useEffectEvent } from 'react';
import { afterFirstView } from '../integrations/first-view';

/** `#alerts` and `#announcements` open the drawer, and then leave the address. */
export function useDrawerAnchors(): void {
  const { pathname, hash } = useLocation();
  const { slug } = useBrand();
  const navigate = useNavigate();
  const isPageTab = pathname + hash === links.alerts('announcements');

  const open = useEffectEvent(async (tab: 'alerts' | 'announcements') => {
    await afterFirstView(slug);
    void navigate(location.pathname + location.search, { replace: true });
    bus.emit('notifications:open', { tab });
  });

  useEffect(() => {
    const tab = hash.slice(1);

    if (!isPageTab && (tab === 'alerts' || tab === 'announcements')) void open(tab);
  }, [hash, isPageTab]);
}
