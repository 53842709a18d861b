import { platformWeatherQuery, weatherQuery } from '@tern/shared/api';
import { WarningList, useWarnings } from '@tern/shared/platform';
import { useClock } from '@tern/shared/runtime';
import { chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import type { Position } from '../view/movement';
import { ConditionCard } from './condition-card';
import { CONDITIONS, nearestReadings, type Nearby } from './nearest';

export interface ConditionsProps {
  from: Position;
  nearestFirst: readonly Nearby[];
  onChoose: (obsDatasetId: number) => void;
}

export function Conditions({ from, nearestFirst, onChoose }: ConditionsProps): ReactElement {
  const clock = useClock();
  const [waves] = nearestReadings(nearestFirst, 'wave', clock);

  // Marine warnings are issued for the water, so a person inland needs those where the waves are.
  const warnings = useWarnings([
    { query: weatherQuery(from) },
    ...(waves
      ? [
          {
            query: platformWeatherQuery(waves.platform.platform_id),
            place: waves.platform.platform_name,
          },
        ]
      : []),
  ]);

  return (
    <>
      <WarningList state={warnings} />
      <chakra.h3 mt={1} textStyle="eyebrow">
        Nearest readings
      </chakra.h3>
      {CONDITIONS.map((condition) => (
        <ConditionCard
          key={condition}
          condition={condition}
          readings={nearestReadings(nearestFirst, condition, clock)}
          onChoose={onChoose}
        />
      ))}
    </>
  );
}
