import type { UnitPreference } from '@tern/shared/contract';
import { HttpProblem } from '../../infra/errors';
import { findParameterKind } from '../parameters';

/** Each names a parameter of the catalogue, once, and a unit that it can be shown in. */
export function checkUnitPreferences(preferences: UnitPreference[]): void {
  for (const [index, { name, value }] of preferences.entries()) {
    const refuse = (field: string, cause: string): HttpProblem =>
      new HttpProblem(422, `unit_preferences[${index}].${field}: ${cause}`);
    const unitIds = findParameterKind(name)?.configuration.units.map(({ id }) => id);

    if (!unitIds) throw refuse('name', `${name} is not in v1/parameter-configurations`);
    if (preferences.findIndex((other) => other.name === name) < index) {
      throw refuse('name', `${name} is listed twice`);
    }
    if (typeof value === 'string' && !unitIds.includes(value)) {
      throw refuse('value', `must be one of ${unitIds.join(', ')} for ${name}`);
    }
  }
}
