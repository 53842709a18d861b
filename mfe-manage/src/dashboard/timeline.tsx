import type { PlatformHealth } from '@tern/shared/contract';
import { formatDuration, formatTime } from '@tern/shared/domain';
import { useIsMobile, usePreferences } from '@tern/shared/runtime';
import { Box, FIXED_COLORS, Flex, Span, chakra } from '@tern/shared/ui';
import { useMemo, type ReactElement } from 'react';
import { timeMarks } from './time-marks';

const HATCHING = `repeating-linear-gradient(135deg, ${FIXED_COLORS.divider} 0 2px, transparent 2px 7px)`;

/** A flapping link has hundreds of gaps, most too short to see. */
const MIN_GAP_PERCENT = 1;

/** A gap says as much as it has room for. */
const GAP_LABEL = {
  px: 1.5,
  py: 0.5,
  bg: 'card',
  color: 'ink',
  borderRadius: 'full',
  fontWeight: 700,
  whiteSpace: 'nowrap',
  '@container (max-width: 58px)': { display: 'none' },
};
const GAP_LENGTH = { '@container (max-width: 130px)': { display: 'none' } };

export function Timeline({ health }: { health: PlatformHealth }): ReactElement {
  const { start, end, ticks, gaps } = health;
  const { timeZone } = usePreferences();
  const isMobile = useIsMobile();
  const marks = useMemo(() => timeMarks(start, end, timeZone), [start, end, timeZone]);
  const percent = (time: number): number => Math.min(100, (100 * (time - start)) / (end - start));
  const edge = isMobile ? 14 : 6;

  return (
    <Box
      role="img"
      aria-label={`Timeline. Reports: ${health.report_count}. Gaps: ${gaps.length}.`}
      position="relative"
      h="72px"
      mt={1}
      textStyle="fine"
      color="muted"
    >
      <chakra.svg position="absolute" top={1} w="full" h={10} color="primary" overflow="visible">
        {ticks.map((time) => (
          <rect
            key={time}
            x={`${percent(time) - 0.2}%`}
            width="0.4%"
            height="100%"
            rx={1.5}
            fill="currentColor"
          >
            <title>{formatTime(time, timeZone)}</title>
          </rect>
        ))}
      </chakra.svg>

      {(ticks.length > 0 ? gaps : [[start, end] as const]).map(([from, to]) => {
        const width = percent(to) - percent(from);
        if (width < MIN_GAP_PERCENT) return null;

        return (
          <Flex
            key={from}
            title={`No data from ${formatTime(from, timeZone)} to ${formatTime(to, timeZone)}`}
            position="absolute"
            top={1}
            h={10}
            alignItems="center"
            justifyContent="center"
            containerType="inline-size"
            bgImage={HATCHING}
            borderRadius="4px"
            style={{ left: `${percent(from) + 0.4}%`, width: `${width - 0.8}%` }}
          >
            <Span css={GAP_LABEL}>
              No data<Span css={GAP_LENGTH}>, {formatDuration(to - from)}</Span>
            </Span>
          </Flex>
        );
      })}

      {marks
        .filter(({ time }) => percent(time) > edge / 3 && percent(time) < 100 - edge)
        .filter((_, index) => !isMobile || index % 2 === 0)
        .map(({ time, label }) => (
          <Span
            key={time}
            position="absolute"
            bottom={0}
            transform="translateX(-50%)"
            whiteSpace="nowrap"
            style={{ left: `${percent(time)}%` }}
          >
            <Span display="block" mx="auto" mb={0.5} w="1px" h={1.5} bg="border" />
            {label}
          </Span>
        ))}
      <Box position="absolute" top={0} right={0} w="2px" h="52px" bg="accent" />
      <Span position="absolute" bottom={0} right={0} color="accent" fontWeight={700}>
        Now
      </Span>
    </Box>
  );
}
