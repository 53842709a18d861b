import { parameterConfigurationsQuery, parametersQuery } from '@tern/shared/api';
import type { Parameter, ParameterConfiguration } from '@tern/shared/contract';
import { displayUnit, formatDepth, isSurface, type Unit } from '@tern/shared/domain';
import { useReadings } from '@tern/shared/platform';
import { usePreferences, useQuery } from '@tern/shared/runtime';
import { findConfiguration, type Platform, type Reading } from '@tern/shared/scene';
import { useMemo } from 'react';

/** A parameter as its owner sees it, whether or not it has a reading. */
export interface Sensor {
  parameter: Parameter;
  configuration: ParameterConfiguration;
  /** 'Water temperature, 16 ft'. */
  label: string;
  unit: Unit;
  reading: Reading | undefined;
}

export interface Sensors {
  /** By name, then shallowest first. */
  sensors: Sensor[] | undefined;
  error: Error | null;
  retry: () => void;
}

function compareSensors(a: Sensor, b: Sensor): number {
  return (
    a.configuration.display_name.en.localeCompare(b.configuration.display_name.en) ||
    (a.parameter.depth ?? 0) - (b.parameter.depth ?? 0)
  );
}

export function useSensors(platform: Platform): Sensors {
  const preferences = usePreferences();
  const { all, error, retry } = useReadings(platform);
  const { data: configurations = [] } = useQuery(parameterConfigurationsQuery());
  const { data: parameters } = useQuery(parametersQuery(platform.platform_id));

  const sensors = useMemo(() => {
    const toSensor = (parameter: Parameter): Sensor[] => {
      const { parameter_id: id, standard_name, depth, profiling } = parameter;
      const configuration = findConfiguration(configurations, standard_name);

      // A meta reading goes with its parent.
      if (!configuration || parameter.parent_parameter_id !== null) return [];

      const level = profiling
        ? 'profile'
        : !isSurface(depth) && formatDepth(depth, preferences.system);
      const label = [configuration.display_name.en, level].filter(Boolean).join(', ');
      const unit = displayUnit(configuration, preferences);
      const reading = all?.find((one) => one.parameter.parameter_id === id);

      return [{ parameter, configuration, label, unit, reading }];
    };

    return all && parameters?.flatMap(toSensor).sort(compareSensors);
  }, [all, parameters, configurations, preferences]);

  return { sensors, error, retry };
}
