import { usePageTitle } from '@tern/shared/runtime';
import { Stack, Text, UnitChoices, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';

export function PreferencesPage(): ReactElement {
  usePageTitle('Preferences');

  return (
    <Stack gap={4} p={{ base: 4, md: 0 }}>
      <chakra.h1 textStyle="pageTitle">Preferences</chakra.h1>

      <Stack layerStyle="card" gap={4} maxW="480px" p={5}>
        <chakra.h2 textStyle="cardTitle">Units</chakra.h2>
        <UnitChoices />
        <Text textStyle="caption" color="muted">
          A change shows at once, and is kept in this browser.
        </Text>
      </Stack>
    </Stack>
  );
}
