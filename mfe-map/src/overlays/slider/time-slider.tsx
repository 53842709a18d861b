import { forecastIndexQuery } from '@tern/shared/api';
import { frameTime } from '@tern/shared/domain';
import { usePreferences, useQuery } from '@tern/shared/runtime';
import { Box, Button, Flex, Text } from '@tern/shared/ui';
import { Pause, Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { useIsCompact } from '../../screen/use-is-compact';
import type { ForecastOverlay } from '../kinds';
import { planFrame } from '../plan';
import { QUANTITIES } from '../quantities';
import { labelFrame } from './timeline';
import { Track } from './track';
import type { ForecastTime } from './use-forecast-time';
import { trackSlider } from './use-playback';

const DISCLAIMER = 'Viewing Forecast Data. Buoys and other platforms do not have forecast data.';
const NO_FORECASTS = 'This site has no forecasts at present.';
const OUT_OF_RANGE = 'This link’s time is outside the forecast, so the present is shown.';

const COMPACT = { gridTemplate: '"note note" "play track" / auto minmax(0, 1fr)' } as const;

/** Beside a drawer in a narrow window, the days need the whole width. */
const ROOMY = {
  gridTemplate: '"play when track" "play when note" / auto 136px minmax(0, 1fr)',
  '@container (max-width: 600px)': {
    gridTemplate: '"play when" "track track" "note note" / auto minmax(0, 1fr)',
    rowGap: 1,
  },
} as const;

export interface TimeSliderProps {
  overlay: ForecastOverlay;
  clock: ForecastTime;
  isPlaying: boolean;
  onPlaying: (isPlaying: boolean) => void;
}

export function TimeSlider({
  overlay,
  clock,
  isPlaying,
  onPlaying,
}: TimeSliderProps): ReactElement {
  const { timeZone } = usePreferences();
  const isCompact = useIsCompact();
  const { data: index } = useQuery(forecastIndexQuery());
  const { day, hour, date, zone } = labelFrame(clock.time, clock.now, timeZone);
  const Icon = isPlaying ? Pause : Play;

  const isMissing = (time: number): boolean =>
    index !== undefined && planFrame(index, QUANTITIES[overlay].layer, time).parts.length === 0;

  const toggle = (): void => {
    trackSlider(isPlaying ? 'pause' : 'play');
    if (!isPlaying && clock.time === clock.timeline.last) clock.choose(null);
    onPlaying(!isPlaying);
  };

  const hasNone = index?.lakes.length === 0;
  const note = hasNone ? NO_FORECASTS : clock.isOutOfRange ? OUT_OF_RANGE : DISCLAIMER;
  // A phone has no room to spare, and the markers differ from the overlay only at other times.
  const needsNote = !isCompact || clock.isOutOfRange || clock.time !== frameTime(clock.now);

  return (
    <Box display="grid" alignItems="center" css={isCompact ? COMPACT : ROOMY}>
      <Button
        variant="primary"
        shape="icon"
        gridArea="play"
        boxSize="touch"
        mr={{ base: 4, md: 3.5 }}
        borderRadius="full"
        aria-label={isPlaying ? 'Pause the forecast' : 'Play the forecast'}
        disabled={hasNone}
        onClick={toggle}
      >
        <Icon size={18} fill="currentColor" />
      </Button>

      {!isCompact && (
        <Box gridArea="when">
          <Text textStyle="readingSmall">
            {day}, {hour}
          </Text>
          <Text textStyle="caption" color="muted">
            {date} · {zone}
          </Text>
        </Box>
      )}

      <Flex gridArea="track" pr={{ md: 1 }}>
        <Track
          clock={clock}
          valueText={`${date}, ${hour} ${zone}${isMissing(clock.time) ? ', no forecast' : ''}`}
          isMissing={isMissing}
          onChoose={(time) => {
            onPlaying(false);
            clock.choose(time);
          }}
        />
      </Flex>

      {needsNote && (
        <Text
          gridArea="note"
          mb={isCompact ? 1.5 : 0}
          textStyle="fine"
          lineHeight={1.25}
          color="muted"
          textAlign={isCompact ? undefined : 'center'}
        >
          {note}
        </Text>
      )}
    </Box>
  );
}
