import {
  positionDoubt,
  readDegrees,
  readPosition,
  toPositionText,
  type PositionText,
} from '@tern/shared/domain';
import { Box, Grid, Stack, Text } from '@tern/shared/ui';
import { TextField } from '@tern/shared/ui/form';
import type { ReactElement } from 'react';
import { PinMap } from './pin-map';

const AXES = [
  { axis: 'latitude', label: 'Latitude', example: '42.988' },
  { axis: 'longitude', label: 'Longitude', example: '-86.257' },
] as const;

export interface PositionPickerProps {
  value: PositionText;
  onChange: (value: PositionText) => void;
  /** Set it once the form has been submitted. */
  showsErrors?: boolean;
  heightPx?: number;
}

/** A position that is clicked, dragged or typed. `readPosition` says whether it is a valid one. */
export function PositionPicker(props: PositionPickerProps): ReactElement {
  const { value, onChange, showsErrors, heightPx = 260 } = props;
  const position = readPosition(value);
  const doubt = position && positionDoubt(position);

  return (
    <Stack gap={3}>
      <Box h={`${heightPx}px`} flexShrink={0}>
        <PinMap position={position} onMove={(moved) => onChange(toPositionText(moved))} />
      </Box>
      <Grid gridTemplateColumns="1fr 1fr" gap={3}>
        {AXES.map(({ axis, label, example }) => (
          <TextField
            key={axis}
            label={label}
            name={axis}
            placeholder={`e.g. ${example}`}
            autoComplete="off"
            aria-required
            value={value[axis]}
            onChange={(text) => onChange({ ...value, [axis]: text })}
            error={
              showsErrors && readDegrees(value[axis], axis) === null
                ? `Please enter a valid ${label}`
                : null
            }
          />
        ))}
      </Grid>
      <Text role="status" textStyle="caption" color={doubt ? 'suspectInk' : 'muted'}>
        {doubt ??
          'Click the map, drag the pin, or type decimal degrees. West longitudes are negative.'}
      </Text>
    </Stack>
  );
}
