import { parameterConfigurationsQuery } from '@tern/shared/api';
import { displayUnit, type Unit } from '@tern/shared/domain';
import { usePreferences, useQuery } from '@tern/shared/runtime';
import { findConfiguration } from '@tern/shared/scene';

const METERS: Unit = { id: 'meter', symbol: 'm', scale: 1, offset: 0 };
const FEET: Unit = { id: 'foot', symbol: 'ft', scale: 0.3048, offset: 0 };

/** Gives the viewer's unit for a standard name, once the catalogue is there. */
export function useUnits(): (standardName: string) => Unit | undefined {
  const preferences = usePreferences();
  const { data = [] } = useQuery({ ...parameterConfigurationsQuery(), refetchOnMount: false });

  return (standardName) => {
    const configuration = findConfiguration(data, standardName);

    return configuration && displayUnit(configuration, preferences);
  };
}

export function useDepthUnit(): Unit {
  return usePreferences().system === 'imperial' ? FEET : METERS;
}
