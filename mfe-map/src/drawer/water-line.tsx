import { HEADLINES, formatDepth } from '@tern/shared/domain';
import { FlagBadge, ReadingAge, ReadingValue, TemperatureSwatch } from '@tern/shared/platform';
import { usePreferences } from '@tern/shared/runtime';
import { isDeep, leadOf, type Reading } from '@tern/shared/scene';
import { Flex, Span } from '@tern/shared/ui';
import type { ReactElement } from 'react';

/** More surface tiles than these push the first depth out of sight. */
const TILES_IN_SIGHT = 4;

/** The marker's water temperature, where its own row is far down among the depths. */
export function WaterLine({ readings }: { readings: readonly Reading[] }): ReactElement | null {
  const { system } = usePreferences();
  const water = leadOf(
    readings.filter(({ parameter }) => parameter.standard_name === HEADLINES.water),
  );
  const tileCount = readings.filter(({ depthMeters }) => !depthMeters).length;

  if (!water?.depthMeters || water.pinned || isDeep(water) || tileCount <= TILES_IN_SIGHT)
    return null;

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
