import type { ParameterConfiguration, PreviewSeries } from '@tern/shared/contract';
import {
  DEPTH_RAMP,
  SERIES_COLORS,
  formatDepth,
  formatNumber,
  formatTime,
  rampColor,
} from '@tern/shared/domain';
import { usePreferences } from '@tern/shared/runtime';
import { Box, Flex, Grid, Stack, Text, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { shortened } from '../mapping/sensor-string';
import { longestStep, measuredPoints, placeIn, previewPath, spanOf } from './preview-shapes';

/** Without the palest colors, which a line on white would vanish in. */
const LINE_RAMP = DEPTH_RAMP.slice(2);

function nameOf({ site, column, depth }: PreviewSeries): string {
  return [site, column, depth !== null && formatDepth(depth, 'metric')].filter(Boolean).join(' · ');
}

export interface PreviewPlotProps {
  title: string;
  parameter: ParameterConfiguration | undefined;
  series: readonly PreviewSeries[];
}

export function PreviewPlot({ title, parameter, series }: PreviewPlotProps): ReactElement {
  const { timeZone } = usePreferences();
  const lines = series.map(measuredPoints);
  const hasLimits = series.some(({ points }, index) => points.length > (lines[index]?.length ?? 0));
  const limitsNote = hasLimits && (
    <Text textStyle="caption" color="muted">
      Limits of detection, such as &lt;0.1, are imported but not drawn here.
    </Text>
  );
  if (lines.flat().length === 0) return <>{limitsNote}</>;

  const times = spanOf(series.flatMap(({ first, last }) => [first, last]));
  const values = spanOf(lines.flat().map(([, value]) => value));
  const depths = spanOf(series.map(({ depth }) => depth ?? 0));
  const isSampled = series.every(({ date_only }) => date_only);
  const isJoined = !parameter?.sense && !isSampled;
  const [from, to] = times.map((time) =>
    isSampled ? formatTime(time, 'UTC', 'date') : formatTime(time, timeZone, 'dated'),
  );
  const [low, high] = values.map((value) => formatNumber(value));
  const colors = series.map(({ depth, site }, index) =>
    depths[1] > depths[0] && !site
      ? rampColor(LINE_RAMP, placeIn(depths, depth ?? 0) / 100)
      : SERIES_COLORS[index % SERIES_COLORS.length],
  );

  return (
    <Stack gap={2} textStyle="fine" color="muted">
      <Grid gridTemplateColumns="auto minmax(0, 1fr)" gap={2} fontVariantNumeric="tabular-nums">
        <Stack aria-hidden justifyContent="space-between" textAlign="right" my={-2}>
          <span>{high}</span>
          <span>{formatNumber((values[0] + values[1]) / 2)}</span>
          <span>{low}</span>
        </Stack>
        <chakra.svg
          role="img"
          aria-label={`${title}: ${low} to ${high}, from ${from} to ${to}`}
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          w="full"
          h="200px"
          overflow="visible"
          fill="none"
          css={{
            '& path': {
              vectorEffect: 'non-scaling-stroke',
              strokeLinecap: 'round',
              strokeLinejoin: 'round',
            },
          }}
        >
          <chakra.path d="M0 0H100M0 50H100M0 100H100" stroke="divider" />
          {lines.map((points, index) => (
            <g key={index} stroke={colors[index]}>
              {isJoined && (
                <path
                  d={previewPath(
                    points,
                    times,
                    values,
                    longestStep(points, series[index]?.count ?? 0),
                  )}
                  strokeWidth={1.5}
                />
              )}
              {(!isJoined || points.length < 50) && (
                <path d={previewPath(points, times, values)} strokeWidth={5} />
              )}
            </g>
          ))}
        </chakra.svg>
        <Flex aria-hidden gridColumn={2} justifyContent="space-between" gap={4}>
          <span>{from}</span>
          <Box as="span" textAlign="right">
            {to}
          </Box>
        </Flex>
      </Grid>
      <Flex
        as="ul"
        aria-label="Series"
        flexWrap="wrap"
        columnGap={4}
        rowGap={1}
        overflowWrap="anywhere"
      >
        {shortened(series.map((one, index) => ({ one, color: colors[index] }))).map(
          (entry, index) => (
            <Flex as="li" key={index} alignItems="center" gap={1.5}>
              {entry && (
                <Box
                  flexShrink={0}
                  w={3}
                  h={1}
                  borderRadius="full"
                  style={{ background: entry.color }}
                />
              )}
              {entry ? nameOf(entry.one) : '…'}
            </Flex>
          ),
        )}
      </Flex>
      {limitsNote}
    </Stack>
  );
}
