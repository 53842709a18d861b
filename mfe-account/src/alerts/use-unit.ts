import { parameterConfigurationsQuery } from '@tern/shared/api';
import { displayUnit, type Unit } from '@tern/shared/domain';
import { usePreferences, useQuery } from '@tern/shared/runtime';
import { findConfiguration } from '@tern/shared/scene';

/** The person's unit for a parameter, once the catalogue has come. */
export function useUnit(standardName: string | null): Unit | undefined {
  const preferences = usePreferences();
  const { data = [] } = useQuery(parameterConfigurationsQuery());
  const configuration = standardName ? findConfiguration(data, standardName) : undefined;

  return configuration && displayUnit(configuration, preferences);
}
