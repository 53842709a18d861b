import { usePreferences } from '@tern/shared/runtime';
import { Box, Flex, Text } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { OVERLAY_LABELS, isForecast } from '../kinds';
import { labelFrame } from '../slider/timeline';
import { useLegend } from '../use-legend';
import type { ShownOverlay } from '../use-overlay';
import { LegendBar } from './legend-bar';
import { OverlayStatus } from './overlay-status';

export function PhoneLegend({ shown, now }: { shown: ShownOverlay; now: number }): ReactElement {
  const { overlay } = shown;
  const legend = useLegend(shown);
  const { day, hour, zone } = labelFrame(shown.time, now, usePreferences().timeZone);

  return (
    <div>
      <Flex gap={2} alignItems="center">
        <Box minW="98px" lineHeight={1.2} whiteSpace="nowrap">
          <Text textStyle="caption" fontWeight={700}>
            {legend ? `${legend.shortTitle}, ${legend.symbol}` : overlay && OVERLAY_LABELS[overlay]}
          </Text>
          {isForecast(overlay) && (
            <Text textStyle="fine">
              {day}, {hour} {zone}
            </Text>
          )}
        </Box>
        <Box flex={1} pt={0.5}>
          {legend && <LegendBar legend={legend} />}
        </Box>
      </Flex>
      <OverlayStatus shown={shown} />
    </div>
  );
}
