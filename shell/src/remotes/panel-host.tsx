import {
  lazyComponent,
  useBusEvent,
  useLocation,
  type PanelProps,
  type PanelRequest,
} from '@tern/shared/runtime';
import { LoadBoundary, Loading } from '@tern/shared/ui';
import { useState, type ReactElement } from 'react';
import { FLOATING_UNDER_BAR } from '../frame/floating';
import { loadPart } from './load-remote';

const Panel = lazyComponent(() => loadPart<PanelProps>('mfe-account', 'panels'));

/** Opens a remote's panel on its event. Going to another page closes it. */
export function PanelHost(): ReactElement | null {
  const { pathname } = useLocation();
  const [open, setOpen] = useState<{ request: PanelRequest; path: string } | null>(null);
  const show = (request: PanelRequest): void => setOpen({ request, path: location.pathname });

  useBusEvent('notifications:open', (payload) => show({ name: 'notifications:open', payload }));
  useBusEvent('alert:create', (payload) => show({ name: 'alert:create', payload }));

  if (open && open.path !== pathname) setOpen(null);
  if (!open) return null;

  return (
    <LoadBoundary
      name="The panel"
      fallback={<Loading {...FLOATING_UNDER_BAR} p={4} />}
      errorStyle={FLOATING_UNDER_BAR}
      onClose={() => setOpen(null)}
    >
      <Panel
        key={JSON.stringify(open.request)}
        request={open.request}
        onClose={() => setOpen(null)}
      />
    </LoadBoundary>
  );
}
