import { useMediaQuery, useSessionStatus, useSwitch } from '@tern/shared/runtime';
import { Box, Dropdown, UnitChoices } from '@tern/shared/ui';
import { Settings2 } from 'lucide-react';
import type { ReactElement } from 'react';

/** For visitors. Someone who is signed in has the Preferences page in their own menu. */
export function PreferencesMenu(): ReactElement | null {
  const isNarrow = useMediaQuery('(max-width: 1023px)');
  const isOffered = useSwitch('userPreferences');

  if (useSessionStatus() !== 'signed-out' || !isOffered) return null;

  return (
    <Dropdown
      label={isNarrow ? <Settings2 size={20} /> : 'Preferences'}
      aria-label="Preferences"
      shape={isNarrow ? 'icon' : 'text'}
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
