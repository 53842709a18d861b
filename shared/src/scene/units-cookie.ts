import type { ParameterChoice, UnitPreferences } from '@tern/shared/domain';

/** Tells the server the units and pins that someone chose, for the readings that it puts in a page. */
export const UNITS_COOKIE = 'tern-units';

/** It goes with every request, so it is kept small. */
const MOST_PARAMETERS = 30;

/** `metric~celsius~wind_speed.knot.1`, or nothing when there is no choice to tell. */
export function formatUnitsCookie(choices: Partial<UnitPreferences>): string {
  const parameters = (choices.parameters ?? [])
    .slice(0, MOST_PARAMETERS)
    .map(({ name, value, pinned }) => [name, value, pinned ? 1 : ''].join('.'));
  const text = [choices.system, choices.temperature, ...parameters].join('~');

  return text === '~' ? '' : text.replace(/[^\w.~]/g, '');
}

function toChoice(text: string): ParameterChoice {
  const [name = '', value, pinned] = text.split('.');

  return { name, value: value || null, pinned: pinned === '1' };
}

/** Whatever is missing or malformed is left to the defaults. */
export function parseUnitsCookie(text: string, defaults: UnitPreferences): UnitPreferences {
  const [system, scale, ...parameters] = text.split('~');

  return {
    system: system === 'metric' || system === 'imperial' ? system : defaults.system,
    temperature: scale === 'celsius' || scale === 'fahrenheit' ? scale : defaults.temperature,
    parameters: parameters.slice(0, MOST_PARAMETERS).map(toChoice),
  };
}
