import type { DepthGrid } from '@tern/shared/contract';
import { formatDepth, formatValue, withSymbol } from '@tern/shared/domain';
import { useIsMobile, usePreferences } from '@tern/shared/runtime';
import type { Reading } from '@tern/shared/scene';
import { Box, Flex, Span, Text } from '@tern/shared/ui';
import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { Cursor, type Pointing } from '../cursor';
import { plotHeight, plotWidth, timeToX, type Frame } from '../figure/model';
import { momentText } from '../figure/readout';
import { HATCH_CSS } from '../legend';
import type { TimeWindow, ViewerTime } from '../period/period';
import { TooltipCard } from '../tooltip';
import { samplesAt } from './blend';
import { ColorKey } from './color-key';
import { colorScale } from './color-scale';
import { ColumnAxes } from './column-axes';
import { pastShare } from './column-marks';
import { paintGrid } from './paint';

/** A tooltip with more depths would be taller than the heat map. */
const MAX_ROWS = 7;

export interface HeatMapProps extends Pointing {
  grid: DepthGrid;
  /** Any of its sensors, for the quantity's name and unit. */
  reading: Reading;
  window: TimeWindow;
  time: ViewerTime;
  frame: Frame;
}

export function HeatMap({
  grid,
  reading,
  window,
  time,
  frame,
  ...pointing
}: HeatMapProps): ReactElement {
  const { name, unit, configuration } = reading;
  const { system } = usePreferences();
  const isMobile = useIsMobile();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [width, height] = [plotWidth(frame), plotHeight(frame)];
  const { start, end } = window;

  const isTemperature = configuration.canonical_unit_id === 'kelvin';
  const scale = useMemo(() => colorScale(grid, isTemperature), [grid, isTemperature]);
  const stops = useMemo(
    () =>
      grid.timestamps.filter((at) => at >= start && at <= end).map((timestamp) => ({ timestamp })),
    [grid, start, end],
  );

  useEffect(() => {
    if (canvas.current) paintGrid(canvas.current, grid, { start, end }, scale);
  }, [grid, start, end, scale, width, height]);

  const rowsAt = (at: number): [depth: string, value: string][] => {
    const samples = samplesAt(grid, at);
    const every = Math.ceil((samples.length - 1) / (MAX_ROWS - 1)) || 1;

    return samples
      .filter((_, index) => index % every === 0 || index === samples.length - 1)
      .map(({ depthMeters, value }) => [
        formatDepth(depthMeters, system),
        withSymbol(formatValue(value, unit), unit),
      ]);
  };
  const heading = (timestamp: number): string => `About ${momentText({ timestamp }, time)}`;
  const sharpness = Math.min(2, devicePixelRatio);

  return (
    <>
      <Box position="relative" style={{ height: frame.height }}>
        <canvas
          ref={canvas}
          aria-hidden
          width={Math.round(width * sharpness)}
          height={Math.round(height * sharpness)}
          style={{
            position: 'absolute',
            background: `${HATCH_CSS} 0 0 / ${100 * pastShare(window, time.nowSeconds)}% 100% no-repeat`,
            left: frame.left,
            top: frame.top,
            width,
            height,
          }}
        />
        <ColumnAxes
          depths={grid.depths}
          isProfile={reading.parameter.profiling}
          window={window}
          frame={frame}
        />
        {!isMobile && (
          <ColorKey
            isUpright
            scale={scale}
            unit={unit}
            position="absolute"
            style={{ left: frame.left + width + 12, top: frame.top, height }}
          />
        )}

        <Cursor
          {...pointing}
          label={`${name} by depth`}
          frame={frame}
          window={window}
          stops={stops}
          speak={(at) =>
            `${heading(at)}: ${
              rowsAt(at)
                .map((row) => row.join(' '))
                .join('; ') || 'No data'
            }`
          }
        >
          {(at) => (
            <TooltipCard x={timeToX(at, window, frame)} frame={{ ...frame, top: -12 }}>
              <Text fontWeight={700}>{heading(at)}</Text>
              {rowsAt(at).length === 0 && 'No data'}
              {rowsAt(at).map(([depth, value], index) => (
                <Flex key={index} justifyContent="space-between" gap={4}>
                  {depth} <Span fontWeight={700}>{value}</Span>
                </Flex>
              ))}
            </TooltipCard>
          )}
        </Cursor>
      </Box>

      {isMobile && (
        <ColorKey
          isUpright={false}
          scale={scale}
          unit={unit}
          h={8}
          mt={1}
          style={{ marginLeft: frame.left, width }}
        />
      )}
    </>
  );
}
