import { Text, chakra } from '@tern/shared/ui';
import { Drawer } from '@tern/shared/ui/drawer';
import type { ReactElement } from 'react';
import { MenuLinks } from './menu-links';
import { MAP_ENTRY, SIDE_ENTRIES, useAboutEntries } from './menus';
import { SearchForm } from './search-form';

export interface PhonePanelProps {
  panel: 'menu' | 'search';
  currentKey: string;
  onClose: () => void;
}

const GROUP_TITLE = { textStyle: 'eyebrow', color: 'muted', mt: 5, mb: 1, px: 3 };

export function PhonePanel({ panel, currentKey, onClose }: PhonePanelProps): ReactElement {
  const about = useAboutEntries();
  const following = { currentKey, onFollow: onClose };

  if (panel === 'search') {
    return (
      <Drawer title="What are you looking for?" placement="top" onClose={onClose}>
        <SearchForm onSearch={onClose} />
      </Drawer>
    );
  }

  return (
    <Drawer title="Menu" placement="left" onClose={onClose}>
      <chakra.nav aria-label="Main" mx={-3}>
        <MenuLinks entries={[MAP_ENTRY]} {...following} />
        <Text {...GROUP_TITLE}>Console</Text>
        <MenuLinks entries={SIDE_ENTRIES} {...following} />
        <Text {...GROUP_TITLE}>About</Text>
        <MenuLinks entries={about} {...following} />
      </chakra.nav>
    </Drawer>
  );
}
