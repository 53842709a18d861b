import { links } from '@tern/shared/domain';
import { lazyComponent, useLocation, useNavigate } from '@tern/shared/runtime';
import { Button, LoadBoundary } from '@tern/shared/ui';
import { Menu, Search } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Logo } from './logo';
import type { PhonePanelProps } from './phone-panels';

const PhonePanel = lazyComponent(async () => (await import('./phone-panels')).PhonePanel);

const FLOATING_ERROR = {
  layerStyle: 'floating',
  position: 'absolute',
  top: 16,
  insetX: 3,
  color: 'ink',
} as const;

/** The top bar's navigation on a phone. */
export function PhoneBar({ currentKey }: { currentKey: string }): ReactElement {
  const [panel, setPanel] = useState<PhonePanelProps['panel'] | null>(null);
  const navigate = useNavigate();
  const { pathname } = useLocation();

  const toggleSearch = (): void => {
    if (pathname === '/landing') void navigate(links.map());
    setPanel(panel === 'search' ? null : 'search');
  };

  return (
    <>
      <Button
        variant="ghost"
        shape="icon"
        aria-label="Menu"
        aria-haspopup="dialog"
        onClick={() => setPanel(panel === 'menu' ? null : 'menu')}
      >
        <Menu size={22} />
      </Button>
      <Logo />
      <Button
        variant="ghost"
        shape="icon"
        aria-label="Search"
        aria-haspopup="dialog"
        ml="auto"
        onClick={toggleSearch}
      >
        <Search size={20} />
      </Button>

      {panel && (
        <LoadBoundary
          name="The menu"
          fallback={null}
          errorStyle={FLOATING_ERROR}
          onClose={() => setPanel(null)}
        >
          <PhonePanel panel={panel} currentKey={currentKey} onClose={() => setPanel(null)} />
        </LoadBoundary>
      )}
    </>
  );
}
