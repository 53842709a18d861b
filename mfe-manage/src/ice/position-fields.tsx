import { positionDoubt, readPosition, toPositionText, type Position } from '@tern/shared/domain';
import { lazyComponent } from '@tern/shared/runtime';
import { Box, Button, Grid, LoadBoundary, Stack, Text } from '@tern/shared/ui';
import { TextField } from '@tern/shared/ui/form';
import { LocateFixed } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { IceForm } from './use-ice-form';
import { useOwnPosition } from './use-own-position';

const PinMap = lazyComponent(async () => (await import('@tern/shared/basemap')).PinMap);

/** Where the pin waits. It fills no field, so that nobody reports this spot by mistake. */
const RESTING = { latitude: 42.988, longitude: -86.257 };

const AXES = [
  ['latitude', 'Latitude'],
  ['longitude', 'Longitude'],
] as const;

/** The fields work before the map has loaded, and without it. */
export function PositionFields({ form }: { form: IceForm }): ReactElement {
  const { draft, faults, change } = form;
  const position = readPosition(draft);
  const [closeUp, setCloseUp] = useState<Position | null>(null);

  const { isLocating, problem, locate } = useOwnPosition((found) => {
    change(toPositionText(found));
    setCloseUp(found);
  });

  // Not while typing, as every half-typed position is far away.
  const [isTyping, setTyping] = useState(false);
  const doubt = position && !isTyping && positionDoubt(position);

  return (
    <Stack gap={3} h="full">
      <Grid gridTemplateColumns="1fr 1fr" gap={3}>
        {AXES.map(([axis, label]) => (
          <TextField
            key={axis}
            label={label}
            required
            autoComplete="off"
            value={draft[axis]}
            error={faults[axis]}
            onChange={(text) => change({ [axis]: text })}
            onFocus={() => setTyping(true)}
            onBlur={() => {
              setTyping(false);
              setCloseUp(position);
            }}
          />
        ))}
      </Grid>

      <Button aria-disabled={isLocating} onClick={locate}>
        <LocateFixed size={16} /> {isLocating ? 'Locating...' : 'Use Current Location'}
      </Button>
      <Text role="status" textStyle="caption" color={doubt || problem ? 'suspectInk' : 'muted'}>
        {doubt || problem || 'Or click the map, or drag the pin. West longitudes are negative.'}
      </Text>

      <Box
        position="relative"
        flex={1}
        minH={{ base: '240px', md: '340px' }}
        bg="well"
        borderRadius="control"
      >
        <Box position="absolute" inset={0}>
          <LoadBoundary name="The map">
            <PinMap
              position={position}
              resting={RESTING}
              closeUp={closeUp}
              onMove={(moved) => change(toPositionText(moved))}
            />
          </LoadBoundary>
        </Box>
      </Box>
    </Stack>
  );
}
