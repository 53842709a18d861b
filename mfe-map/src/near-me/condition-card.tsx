import { parameterConfigurationsQuery } from '@tern/shared/api';
import { HEADLINES, displayUnit, type Unit } from '@tern/shared/domain';
import {
  BearingLabel,
  FlagBadge,
  ReadingAge,
  ReadingValue,
  TemperatureSwatch,
} from '@tern/shared/platform';
import { usePreferences, useQuery, useSite } from '@tern/shared/runtime';
import { findConfiguration } from '@tern/shared/scene';
import { Box, Span, Text, chakra } from '@tern/shared/ui';
import { Thermometer, Waves, Wind } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatOffset } from './distance';
import type { Condition, NearbyReading } from './nearest';

const LOOKS = {
  water: { Icon: Thermometer, name: 'Water temperature' },
  wind: { Icon: Wind, name: 'Wind speed' },
  wave: { Icon: Waves, name: 'Wave height' },
};

/** Beyond this a reading may well be from other weather, or another lake. */
const FAR_METERS = 50_000;

interface SourceProps {
  condition: Condition;
  reading: NearbyReading;
  unit: Unit;
  onChoose: (obsDatasetId: number) => void;
}

function Source({ condition, reading, unit, onChoose }: SourceProps): ReactElement {
  const { platform, offset, value, fromDegrees } = reading;
  const { system } = usePreferences();

  return (
    <chakra.button
      type="button"
      onClick={() => onChoose(platform.obs_dataset_id)}
      display="grid"
      gridTemplateColumns="minmax(0, 1fr) auto"
      alignItems="center"
      columnGap={2}
      w="full"
      px={3}
      pt={0.5}
      pb={2.5}
      textAlign="start"
      textStyle="caption"
      cursor="pointer"
      outlineOffset="-2px"
      css={{
        '&:not(:first-of-type)': { pt: 2, borderTop: 'divider' },
        '&:hover u': { textDecorationThickness: '2px' },
      }}
    >
      <Span display="flex" alignItems="center" columnGap={2} flexWrap="wrap">
        {condition === 'water' && <TemperatureSwatch kelvin={value} />}
        <ReadingValue value={value} unit={unit} />
        {fromDegrees !== undefined && <BearingLabel degrees={fromDegrees} sense="from" />}
        <FlagBadge flag={reading.flag} />
      </Span>
      <Span textAlign="end">
        <ReadingAge moment={reading} intervalSeconds={reading.intervalSeconds} />
      </Span>
      <chakra.u color="primary" fontWeight={600} textUnderlineOffset="3px" overflowWrap="anywhere">
        {platform.platform_name}
      </chakra.u>
      <Span textAlign="end" fontWeight={700}>
        {offset.meters > FAR_METERS && <Span color="suspectInk">Far · </Span>}
        {formatOffset(offset, system)}
      </Span>
    </chakra.button>
  );
}

export interface ConditionCardProps extends Pick<SourceProps, 'condition' | 'onChoose'> {
  readings: readonly NearbyReading[];
}

/** The nearest reading of one thing, with its age, source and distance. */
export function ConditionCard({ readings, ...rest }: ConditionCardProps): ReactElement {
  const { Icon, name } = LOOKS[rest.condition];
  const preferences = usePreferences();
  const { oldDataCutoffHours } = useSite();
  const { data = [] } = useQuery(parameterConfigurationsQuery());
  const configuration = findConfiguration(data, HEADLINES[rest.condition]);
  const unit = configuration && displayUnit(configuration, preferences);

  return (
    <Box role="group" aria-label={name} layerStyle="tile">
      <chakra.h4 display="flex" alignItems="center" gap={1.5} px={3} pt={2.5} textStyle="label">
        <Icon size={16} /> {name}
      </chakra.h4>
      {unit &&
        readings.map((reading) => (
          <Source key={reading.platform.obs_dataset_id} reading={reading} unit={unit} {...rest} />
        ))}
      {readings.length === 0 && (
        <Text px={3} pt={1} pb={2.5} textStyle="small" color="muted">
          No platform has reported this in the last {oldDataCutoffHours} hours.
        </Text>
      )}
    </Box>
  );
}
