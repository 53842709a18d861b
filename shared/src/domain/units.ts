export type UnitSystem = 'imperial' | 'metric';
export type TemperatureScale = 'fahrenheit' | 'celsius';

export interface UnitPreferences {
  system: UnitSystem;
  temperature: TemperatureScale;
}

/** canonical = value * scale + offset */
export interface Unit {
  id: string;
  symbol: string;
  scale: number;
  offset: number;
}

/** The part of a parameter configuration that says how its values are shown. */
export interface UnitChoices {
  canonical_unit_id: string;
  preferred_metric_unit_id: string;
  preferred_imperial_unit_id: string;
  units: readonly Unit[];
}

/** Below or above the limit of detection. */
export type Qualifier = '<' | '>';

export function defaultUnitPreferences(language: string): UnitPreferences {
  return language.toLowerCase() === 'en-us'
    ? { system: 'imperial', temperature: 'fahrenheit' }
    : { system: 'metric', temperature: 'celsius' };
}

export function displayUnit(choices: UnitChoices, preferences: UnitPreferences): Unit {
  const bySystem =
    preferences.system === 'imperial'
      ? choices.preferred_imperial_unit_id
      : choices.preferred_metric_unit_id;
  const id = choices.canonical_unit_id === 'kelvin' ? preferences.temperature : bySystem;
  const unit = choices.units.find((candidate) => candidate.id === id);

  if (!unit) throw new Error(`The catalogue gives no conversion to ${id}`);
  return unit;
}

export function toCanonical(value: number, unit: Unit): number {
  return value * unit.scale + unit.offset;
}

export function fromCanonical(value: number, unit: Unit): number {
  return (value - unit.offset) / unit.scale;
}

/** A difference has no offset: 1 K warmer is 1.8 °F warmer. */
export function differenceFromCanonical(difference: number, unit: Unit): number {
  return difference / unit.scale;
}

/** Fixed decimals, and never '-0.00'. */
export function formatNumber(value: number, decimals = 2): string {
  // Conversion leaves noise near the 15th digit, which must not decide how a half rounds.
  const scaled = Number((Math.abs(value) * 10 ** decimals).toPrecision(12));
  const rounded = (Math.sign(value) * Math.round(scaled)) / 10 ** decimals;

  return (rounded + 0).toFixed(decimals);
}

/**
 * A canonical value as text in a unit, without the symbol. Bearings are whole degrees, and a
 * limit of detection keeps its own digits: '<0.1'.
 */
export function formatValue(value: number, unit: Unit, qualifier?: Qualifier | null): string {
  const shown = fromCanonical(value, unit);

  if (qualifier) return `${qualifier}${Number(shown.toPrecision(6))}`;
  return formatNumber(shown, unit.id === 'degree' ? 0 : 2);
}

/** '9.72 kt', '338°', '8.10'. */
export function withSymbol(text: string, unit: Unit): string {
  return unit.symbol === '' || unit.symbol === '°' ? text + unit.symbol : `${text} ${unit.symbol}`;
}
