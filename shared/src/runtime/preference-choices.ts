import type { ParameterChoice, TemperatureScale, UnitSystem } from '@tern/shared/domain';

/** This device's time zone, or UTC. */
export type ZoneChoice = 'local' | 'utc';

/** What a person has chosen. Defaults are left out, so that they are never taken for choices. */
export interface Choices {
  system?: UnitSystem;
  temperature?: TemperatureScale;
  zone?: ZoneChoice;
  /** Only an account has these two. */
  parameters?: ParameterChoice[];
  showsAds?: boolean;
}

export interface PreferenceChange extends Omit<Choices, 'parameters'> {
  /** Changes only the fields that it gives. */
  parameter?: ParameterChoice;
}

function withParameter(list: ParameterChoice[], change: ParameterChoice): ParameterChoice[] {
  const isSame = ({ name }: ParameterChoice): boolean => name === change.name;
  const changed = list.some(isSame)
    ? list.map((entry) => (isSame(entry) ? { ...entry, ...change } : entry))
    : [...list, change];

  return changed.filter(({ value, pinned }) => value || pinned);
}

export function applyChange(choices: Choices, { parameter, ...rest }: PreferenceChange): Choices {
  return {
    ...choices,
    ...rest,
    ...(parameter && { parameters: withParameter(choices.parameters ?? [], parameter) }),
  };
}

function isParameterChoice(entry: unknown): entry is ParameterChoice {
  return typeof entry === 'object' && entry !== null && 'name' in entry;
}

/** The choices in a stored value, which may be damaged. */
export function readChoices(stored: unknown): Choices {
  const fields: Partial<Record<keyof Choices, unknown>> = stored ?? {};
  const oneOf = <T>(value: unknown, ...allowed: T[]): T | undefined =>
    allowed.find((one) => one === value);

  return {
    system: oneOf<UnitSystem>(fields.system, 'imperial', 'metric'),
    temperature: oneOf<TemperatureScale>(fields.temperature, 'fahrenheit', 'celsius'),
    zone: oneOf<ZoneChoice>(fields.zone, 'local', 'utc'),
    parameters: Array.isArray(fields.parameters)
      ? fields.parameters.filter(isParameterChoice)
      : undefined,
    showsAds: oneOf(fields.showsAds, true, false),
  };
}
