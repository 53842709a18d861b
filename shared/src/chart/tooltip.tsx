import { fromCanonical } from '@tern/shared/domain';
import { Box, Flex, Span, Text } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { clamp, fullLabel, timeToX, valueToY } from './figure/model';
import type { Panel } from './figure/panels';
import type { Readout } from './figure/readout';
import { SeriesSwatch } from './legend';

const OFFSET_PX = 12;

/** The line through one instant, a ring on each of its readings, and their values under their times. */
export function Tooltip({ panel, readout }: { panel: Panel; readout: Readout }): ReactElement {
  const { frame, window, axis } = panel;
  const x = timeToX(readout.timestamp, window, frame);
  const side =
    x > frame.width / 2 ? { right: frame.width - x + OFFSET_PX } : { left: x + OFFSET_PX };

  return (
    <>
      <Box
        position="absolute"
        borderLeft="1px dashed var(--tern-colors-ink)"
        style={{ left: x, top: frame.top, bottom: frame.bottom }}
      />

      {readout.rows.map(({ series, point }) => (
        <Box
          key={series.parameterId}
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
        style={{ ...side, top: frame.top + OFFSET_PX }}
      >
        {readout.rows.map(({ series, value, time, notes }, index) => (
          <Box key={series.parameterId}>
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
      </Box>
    </>
  );
}
