import {
  FLAG,
  HEADLINES,
  formatMomentAge,
  formatDepth,
  isShownAsCurrent,
  isSurface,
  type PlatformType,
} from '@tern/shared/domain';
import {
  BearingLabel,
  FlagBadge,
  ReadingAge,
  ReadingValue,
  TemperatureSwatch,
} from '@tern/shared/platform';
import { useClock, usePreferences } from '@tern/shared/runtime';
import type { Reading } from '@tern/shared/scene';
import { Flex, Span, Text } from '@tern/shared/ui';
import type { ReactElement } from 'react';

/** The reading beside the page's title. */
export function LatestValue({
  reading,
  type,
}: {
  reading: Reading;
  type: PlatformType;
}): ReactElement {
  const clock = useClock();
  const { system } = usePreferences();
  const { value, timestamp, depthMeters, qartod } = reading;
  const place = isSurface(depthMeters) ? 'the surface' : formatDepth(depthMeters, system);

  if (!isShownAsCurrent(type, timestamp, clock)) {
    return (
      <Text color="muted">
        No recent observations. The last was {formatMomentAge(reading, clock.nowSeconds)}.
      </Text>
    );
  }

  return (
    <Flex
      role="group"
      aria-label="Latest reading"
      alignItems="baseline"
      columnGap={2}
      flexWrap="wrap"
    >
      {reading.parameter.standard_name === HEADLINES.water && qartod !== FLAG.fail && (
        <TemperatureSwatch kelvin={value} />
      )}
      <ReadingValue value={value} unit={reading.unit} qualifier={reading.qualifier} />
      {reading.bearing && <BearingLabel {...reading.bearing} />}
      <FlagBadge flag={qartod} />
      <Span textStyle="small" color="muted">
        {depthMeters !== null && `at ${place}, `}
        <ReadingAge moment={reading} intervalSeconds={reading.intervalSeconds} />
      </Span>
    </Flex>
  );
}
