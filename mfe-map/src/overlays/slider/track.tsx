import { FORECAST_STEP_SECONDS, HOUR_SECONDS, frameTime } from '@tern/shared/domain';
import { Box, chakra } from '@tern/shared/ui';
import type { CSSProperties, ReactElement } from 'react';
import { framesOf } from './timeline';
import type { ForecastTime } from './use-forecast-time';
import { trackSlider } from './use-playback';

const THUMB_PX = 22;
const THUMB = {
  appearance: 'none',
  boxSizing: 'border-box',
  boxSize: `${THUMB_PX}px`,
  bg: 'card',
  border: '4px solid',
  borderColor: 'accent',
  borderRadius: 'full',
  boxShadow: '0 1px 3px #10283A40',
} as const;
const FOCUS = { boxShadow: '0 0 0 2px white, 0 0 0 4px var(--tern-colors-primary)' } as const;
const RANGE = {
  '&::-webkit-slider-thumb': THUMB,
  '&::-moz-range-thumb': THUMB,
  '&:focus-visible': { outline: 'none' },
  '&:focus-visible::-webkit-slider-thumb': FOCUS,
  '&:focus-visible::-moz-range-thumb': FOCUS,
} as const;
const HATCH = 'repeating-linear-gradient(135deg, #7C8A92 0 1px, #FFFFFF 1px 4px)';

export interface TrackProps {
  clock: ForecastTime;
  valueText: string;
  /** The frames that no lake has. */
  isMissing: (time: number) => boolean;
  onChoose: (time: number | null) => void;
}

export function Track({ clock, valueText, isMissing, onChoose }: TrackProps): ReactElement {
  const { timeline, time, now } = clock;
  const { start, end, first, last, days } = timeline;
  const frames = framesOf(timeline);

  const percent = (seconds: number): string => `${(seconds / (end - start)) * 100}%`;
  const span = (from: number, to: number): CSSProperties => ({
    position: 'absolute',
    left: percent(from - start),
    width: percent(to - from),
  });

  return (
    <Box position="relative" flex={1} h="46px" minW={0}>
      <Box
        position="absolute"
        top="9px"
        w="full"
        h="5px"
        bg="#C5CBC9"
        borderRadius="full"
        overflow="hidden"
      >
        <Box h="full" bg="primary" style={span(frameTime(now), end)} />
        {frames.filter(isMissing).map((frame) => (
          <div
            key={frame}
            data-missing
            style={{
              ...span(frame, frame + FORECAST_STEP_SECONDS),
              height: '100%',
              background: HATCH,
            }}
          />
        ))}
      </Box>

      <Box asChild position="absolute" top="17px" w="full" h="22px" overflow="visible">
        <svg aria-hidden stroke="#A9B4B9">
          {frames.map((frame) => (
            <line key={frame} x1={percent(frame - start)} x2={percent(frame - start)} y2={4} />
          ))}
          {[...days.map((day) => day.start), end].map((edge) => (
            <line key={edge} x1={percent(edge - start)} x2={percent(edge - start)} y2={22} />
          ))}
        </svg>
      </Box>

      <chakra.input
        type="range"
        aria-label="Forecast time"
        aria-valuetext={valueText}
        min={first}
        max={last}
        step={FORECAST_STEP_SECONDS}
        value={time}
        onChange={({ target }) => onChoose(target.valueAsNumber)}
        onPointerUp={() => trackSlider('move')}
        top={{ base: '-10.5px', md: '-0.5px' }}
        h={{ base: 'touch', md: 6 }}
        ml={`${-THUMB_PX / 2}px`}
        appearance="none"
        bg="transparent"
        cursor="pointer"
        css={RANGE}
        style={{ ...span(first, last), width: `calc(${percent(last - first)} + ${THUMB_PX}px)` }}
      />

      {days.map((day) => (
        <chakra.button
          key={day.start}
          type="button"
          top="22px"
          h={6}
          textStyle="caption"
          fontWeight={day.isToday ? 700 : 500}
          color={day.isToday ? 'ink' : 'muted'}
          whiteSpace="nowrap"
          overflow="hidden"
          borderRadius="6px"
          cursor="pointer"
          _hover={{ color: 'primary', textDecoration: 'underline' }}
          style={span(day.start, day.end)}
          onClick={() => {
            trackSlider(day.isToday ? 'today' : 'move');
            onChoose(day.isToday ? null : frameTime(day.start + 13 * HOUR_SECONDS));
          }}
        >
          {day.label}
        </chakra.button>
      ))}
    </Box>
  );
}
