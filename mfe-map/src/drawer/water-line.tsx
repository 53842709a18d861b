import { formatDepth } from '@tern/shared/domain';
import { FlagBadge, ReadingAge, ReadingValue, TemperatureSwatch } from '@tern/shared/platform';
import { usePreferences } from '@tern/shared/runtime';
import { sunkenWater, type Reading } from '@tern/shared/scene';
import { Flex, Span } from '@tern/shared/ui';
import type { ReactElement } from 'react';

export function WaterLine({ readings }: { readings: readonly Reading[] }): ReactElement | null {
  const { system } = usePreferences();
  const water = sunkenWater(readings);
  if (!water) return null;

  return (
    <Flex alignItems="center" columnGap={2} flexWrap="wrap" textStyle="fine">
      <TemperatureSwatch kelvin={water.value} />
      <Span textStyle="label">Water at {formatDepth(water.depthMeters, system)}</Span>
      <ReadingValue
        value={water.value}
        unit={water.unit}
        qualifier={water.qualifier}
        textStyle="reading"
      />
      <FlagBadge flag={water.qartod} />
      <Span ml="auto">
        <ReadingAge moment={water} intervalSeconds={water.intervalSeconds} />
      </Span>
    </Flex>
  );
}
