import { fromCanonical } from '@tern/shared/domain';
import { Box, Flex, Span, Text } from '@tern/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import { clamp, fullLabel, timeToX, valueToY, type Frame } from './figure/model';
import type { Panel } from './figure/panels';
import type { Readout } from './figure/readout';
import { SeriesSwatch } from './legend';

const OFFSET_PX = 12;

export function TooltipCard({
  x,
  frame,
  children,
}: {
  x: number;
  frame: Frame;
  children: ReactNode;
}): ReactElement {
  const side =
    x > frame.width / 2 ? { right: frame.width - x + OFFSET_PX } : { left: x + OFFSET_PX };

  return (
    <Box
      data-testid="chart-tooltip"
      layerStyle="tile"
      position="absolute"
      zIndex="raised"
      maxW="340px"
      px={3}
      py={2}
      boxShadow="floating"
      textStyle="caption"
      pointerEvents="none"
      style={{ ...side, top: frame.top + OFFSET_PX }}
    >
      {children}
    </Box>
  );
}

/** The values of one instant under their times, and a ring on those that are the panel's own. */
export function Tooltip({ panel, readout }: { panel: Panel; readout: Readout }): ReactElement {
  const { frame, window, axis } = panel;
  const x = timeToX(readout.timestamp, window, frame);
  const own = readout.rows.filter(({ series }) => panel.series.includes(series));

  return (
    <>
      {own.map(({ series, point }, index) => (
        <Box
          key={index}
          position="absolute"
          boxSize={2.5}
          m="-5px"
          bg="card"
          borderWidth="2px"
          borderRadius="full"
          style={{
            borderColor: series.color,
            left: timeToX(point.timestamp, window, frame),
            top: valueToY(
              clamp(fromCanonical(point.value, series.unit), axis.range),
              axis.range,
              frame,
            ),
          }}
        />
      ))}

      <TooltipCard x={x} frame={frame}>
        {readout.rows.map(({ series, value, time, notes }, index) => (
          <Box key={index}>
            {time !== readout.rows[index - 1]?.time && (
              <Text fontWeight={700} {...(index > 0 && { mt: 1.5, pt: 1.5, borderTop: 'divider' })}>
                {time}
              </Text>
            )}
            <Flex alignItems="center" gap={1.5}>
              <SeriesSwatch color={series.color} />
              <Span flex={1} minW={0} overflowWrap="anywhere">
                {fullLabel(series)}
              </Span>{' '}
              <Span fontWeight={700} ml={2} fontVariantNumeric="tabular-nums">
                {value}
              </Span>
            </Flex>
            {notes.length > 0 && (
              <Text textStyle="fine" color="muted" pl={4}>
                {notes.join(' · ')}
              </Text>
            )}
          </Box>
        ))}
      </TooltipCard>
    </>
  );
}
