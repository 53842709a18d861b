import type { Parameter, ParameterConfiguration } from '@tern/shared/contract';
import { displayUnit, type Unit, type UnitPreferences } from '@tern/shared/domain';
import { canAlertOn } from '@tern/shared/platform';
import { findConfiguration, type Reading } from '@tern/shared/scene';

/** A parameter that an alert can watch. */
export interface Choice {
  parameter: Parameter;
  configuration: ParameterConfiguration;
  unit: Unit;
  /** Its latest, of any age. */
  reading?: Reading;
}

export interface ChoiceSources {
  parameters: readonly Parameter[];
  configurations: readonly ParameterConfiguration[];
  readings: readonly Reading[];
}

/** In the order of the platform's tiles. Those that have never reported come last. */
export function buildChoices(sources: ChoiceSources, preferences: UnitPreferences): Choice[] {
  const { parameters, configurations, readings } = sources;
  const rank = ({ reading }: Choice): number =>
    reading ? readings.indexOf(reading) : readings.length;

  return parameters
    .flatMap((parameter): Choice[] => {
      const configuration = findConfiguration(configurations, parameter.standard_name);
      const reading = readings.find((one) => one.parameter.parameter_id === parameter.parameter_id);

      return configuration && canAlertOn({ parameter, configuration })
        ? [{ parameter, configuration, reading, unit: displayUnit(configuration, preferences) }]
        : [];
    })
    .sort((a, b) => rank(a) - rank(b));
}
