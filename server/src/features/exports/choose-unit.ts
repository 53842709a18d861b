import type { DownloadChoices, ParameterConfiguration } from '@tern/shared/contract';
import { systemUnit, type Unit } from '@tern/shared/domain';
import { HttpProblem } from '../../infra/errors';
import { findParameterKind, readUnit } from '../parameters';

export type UnitChooser = (configuration: ParameterConfiguration) => Unit;

function unitFor(standardName: string, spelling: string): Unit {
  const canonicalId = findParameterKind(standardName)?.configuration.canonical_unit_id;

  if (!canonicalId) {
    throw new HttpProblem(
      400,
      `parameterUnits: ${standardName} is not a name in v1/parameter-configurations`,
    );
  }

  const unit = readUnit(spelling, canonicalId);
  if ('reason' in unit) {
    throw new HttpProblem(400, `parameterUnits: ${spelling} for ${standardName} ${unit.reason}`);
  }
  return unit;
}

/** A parameter's own unit wins over the temperature scale, and that over the system. */
export function unitChooser({ units, temperature, parameterUnits }: DownloadChoices): UnitChooser {
  const picked = new Map(parameterUnits?.map(({ name, value }) => [name, unitFor(name, value)]));

  function byDefault(configuration: ParameterConfiguration): Unit {
    const { standard_name: name, canonical_unit_id: canonicalId } = configuration;

    if (temperature && canonicalId === 'kelvin') return unitFor(name, temperature);
    if (units === 'canonical') return unitFor(name, canonicalId);

    const scale = units === 'imperial' ? 'fahrenheit' : 'celsius';
    return systemUnit(configuration, { system: units, temperature: scale });
  }

  return (configuration) => picked.get(configuration.standard_name) ?? byDefault(configuration);
}
