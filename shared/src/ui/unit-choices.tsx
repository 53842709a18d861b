import { setPreferences, usePreferences } from '@tern/shared/runtime';
import type { ReactElement } from 'react';
import { Stack, Text } from './elements';
import { Segmented } from './segmented';

const SYSTEMS = [
  { value: 'imperial', label: 'Imperial' },
  { value: 'metric', label: 'Metric' },
] as const;

const SCALES = [
  { value: 'fahrenheit', label: 'Fahrenheit' },
  { value: 'celsius', label: 'Celsius' },
] as const;

export function UnitChoices(): ReactElement {
  const preferences = usePreferences();

  return (
    <Stack gap={1.5}>
      <Text textStyle="eyebrow" color="muted" aria-hidden>
        Unit system
      </Text>
      <Segmented
        label="Unit system"
        options={SYSTEMS}
        value={preferences.system}
        onChange={(system) => setPreferences({ system })}
      />

      <Text textStyle="eyebrow" color="muted" mt={2} aria-hidden>
        Temperature
      </Text>
      <Segmented
        label="Temperature"
        options={SCALES}
        value={preferences.temperature}
        onChange={(temperature) => setPreferences({ temperature })}
      />
    </Stack>
  );
}
