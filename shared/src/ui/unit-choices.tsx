import { setPreferences, usePreferences } from '@tern/shared/runtime';
import type { ReactElement } from 'react';
import { Grid, Stack, Text, type HTMLChakraProps } from './elements';
import { Segmented, type SegmentedProps } from './segmented';

const SYSTEMS = [
  { value: 'imperial', label: 'Imperial' },
  { value: 'metric', label: 'Metric' },
] as const;

const SCALES = [
  { value: 'fahrenheit', label: 'Fahrenheit' },
  { value: 'celsius', label: 'Celsius' },
] as const;

const ZONES = [
  { value: 'local', label: 'This device' },
  { value: 'utc', label: 'UTC' },
] as const;

function Choice<Value extends string>(props: SegmentedProps<Value>): ReactElement {
  return (
    <Stack gap={1.5}>
      <Text textStyle="eyebrow" color="muted" aria-hidden>
        {props.label}
      </Text>
      <Segmented css={{ '& > label': { flexBasis: 0 } }} {...props} />
    </Stack>
  );
}

/** The preferences that need no account. */
export function UnitChoices(props: HTMLChakraProps<'div'>): ReactElement {
  const preferences = usePreferences();

  return (
    <Grid gap={3.5} {...props}>
      <Choice
        label="Unit system"
        options={SYSTEMS}
        value={preferences.system}
        onChange={(system) => setPreferences({ system })}
      />
      <Choice
        label="Temperature"
        options={SCALES}
        value={preferences.temperature}
        onChange={(temperature) => setPreferences({ temperature })}
      />
      <Choice
        label="Time zone"
        options={ZONES}
        value={preferences.zone}
        onChange={(zone) => setPreferences({ zone })}
      />
    </Grid>
  );
}
