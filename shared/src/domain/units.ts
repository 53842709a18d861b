export type UnitSystem = 'imperial' | 'metric';
export type TemperatureScale = 'fahrenheit' | 'celsius';

/** A person's unit and pin for one parameter, at any depth and on any platform. */
export interface ParameterChoice {
  /** A standard name. */
  name: string;
  /** A unit id. Without one, the unit system decides. */
  value?: string | null;
  pinned?: boolean;
}

export interface UnitPreferences {
  system: UnitSystem;
  temperature: TemperatureScale;
  parameters?: readonly ParameterChoice[];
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
  standard_name: string;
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

/** The units that a person may pick. One that serves only for storage is left out: 0.00 kg/m³. */
export function offeredUnits(choices: UnitChoices): Unit[] {
  const defaults = [choices.preferred_metric_unit_id, choices.preferred_imperial_unit_id];

  return choices.units.filter(
    ({ id }) => id !== choices.canonical_unit_id || defaults.includes(id),
  );
}

export function isPinned(standardName: string, { parameters }: UnitPreferences): boolean {
  return parameters?.some(({ name, pinned }) => name === standardName && pinned) ?? false;
}

/** The parameter's own unit, if the person has picked one that is still offered. */
export function chosenUnit(
  choices: UnitChoices,
  { parameters }: UnitPreferences,
): Unit | undefined {
  const chosenId = parameters?.find(({ name }) => name === choices.standard_name)?.value;

  return offeredUnits(choices).find(({ id }) => id === chosenId);
}

export function displayUnit(choices: UnitChoices, preferences: UnitPreferences): Unit {
  return chosenUnit(choices, preferences) ?? systemUnit(choices, preferences);
}

/** The unit that the unit system and the temperature scale give. */
export function systemUnit(choices: UnitChoices, preferences: UnitPreferences): Unit {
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

const WHOLE_UNITS = new Set(['degree', 'cells_per_milliliter', 'cells_per_liter']);
const TRACE = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 2 });

/**
 * A canonical value as text in a unit, without the symbol. Bearings and counts are whole, a limit
 * of detection keeps its own digits ('<0.1'), and a trace is never rounded to nothing ('0.004').
 */
export function formatValue(
  value: number,
  unit: Unit,
  qualifier?: Qualifier | null,
  decimals = 2,
): string {
  const shown = fromCanonical(value, unit);
  if (qualifier) return `${qualifier}${Number(shown.toPrecision(6))}`;

  // On a compass or a thermometer, zero does not mean none. Below 1e-9 lies the noise of a mean.
  const text = formatNumber(shown, WHOLE_UNITS.has(unit.id) ? 0 : decimals);
  const isAmount = unit.offset === 0 && unit.id !== 'degree';

  return isAmount && Number(text) === 0 && Math.abs(shown) > 1e-9 ? TRACE.format(shown) : text;
}

/** '9.72 kt', '338°', '8.10'. */
export function withSymbol(text: string, unit: Unit): string {
  return unit.symbol === '' || unit.symbol === '°' ? text + unit.symbol : `${text} ${unit.symbol}`;
}
