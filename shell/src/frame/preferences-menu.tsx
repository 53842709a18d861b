import { useIsMobile } from '@tern/shared/runtime';
import { Box, Dropdown, UnitChoices } from '@tern/shared/ui';
import { Settings2 } from 'lucide-react';
import type { ReactElement } from 'react';

export function PreferencesMenu(): ReactElement {
  const isMobile = useIsMobile();

  return (
    <Dropdown
      label={isMobile ? <Settings2 size={20} /> : 'Preferences'}
      aria-label="Preferences"
      shape={isMobile ? 'icon' : 'text'}
      variant="ghost"
      align="end"
      fontSize="15px"
    >
      <Box p={2} w="240px">
        <UnitChoices />
      </Box>
    </Dropdown>
  );
}
